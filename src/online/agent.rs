//! What every HTTP client here starts from: the system's certificates, and the proxy that curl would use.

use std::env;
use std::time::Duration;

use hyper_util::client::proxy::matcher::Matcher;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

const TIMEOUT: Duration = Duration::from_secs(5);
/// What must be escaped in a proxy's name and password, such as the backslash of `SCHOOL\ada`. The colon separates
/// the two, and a percent sign begins an escape that the user made.
const ESCAPED_IN_LOGIN: &AsciiSet = &NON_ALPHANUMERIC.remove(b':').remove(b'%');

/// The variable's value may hold a password, so no message shows it.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{0} is not a proxy's address; write it as http://HOST:PORT or socks5h://HOST:PORT, or unset it")]
pub struct BadProxy(&'static str);

diagnose!(BadProxy, _ => failure!("bad_proxy"));

/// How one server is reached: direct, or through the proxy that the environment names for it.
#[derive(Clone)]
pub struct Route {
    pub agent: Result<Agent, BadProxy>,
    /// What follows "cannot reach the server" in a message. It is empty if there is no proxy.
    pub through: String,
}

impl Route {
    pub fn to(url: &str, user_agent: &str, max_redirects: u32) -> Self {
        let variable = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        let setting = url.parse().ok().and_then(|url| proxy_for(&url, variable));
        let through = setting.as_ref().map(|(name, _)| format!(" through the proxy in {name}"));
        let proxy = setting.map(|(name, address)| parse_proxy(&address).ok_or(BadProxy(name))).transpose();
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .timeout_global(Some(TIMEOUT))
            .http_status_as_error(false)
            .user_agent(user_agent)
            .max_redirects(max_redirects);
        Self {
            agent: proxy.map(|proxy| config.proxy(proxy).build().into()),
            through: through.unwrap_or_default(),
        }
    }
}

fn parse_proxy(address: &str) -> Option<Proxy> {
    let (scheme, rest) = address.split_once("://").unwrap_or(("http", address));
    let (login, server) = match rest.rsplit_once('@') {
        Some((login, server)) => (format!("{}@", utf8_percent_encode(login, ESCAPED_IN_LOGIN)), server),
        None => (String::new(), rest),
    };
    let proxy = Proxy::new(&format!("{scheme}://{login}{server}")).ok()?;
    // The library takes the default port in place of one that it cannot read.
    let after_host = server.split('/').next()?.strip_prefix(proxy.host())?;
    let has_sound_port = after_host.is_empty() || proxy.uri().port().is_some();
    (has_sound_port && !proxy.host().is_empty()).then_some(proxy)
}

/// The variable that applies, and its value. The library's own choice would take any variable for every scheme.
fn proxy_for(url: &Uri, variable: impl Fn(&str) -> Option<String>) -> Option<(&'static str, String)> {
    let first_set = |names: &[&'static str]| {
        let mut values = names.iter().filter_map(|&name| Some((name, variable(name)?.trim().to_owned())));
        values.find(|(_, value)| !value.is_empty())
    };
    let (_, exceptions) = first_set(&["no_proxy", "NO_PROXY"]).unwrap_or_default();
    if is_excepted(url, &exceptions) {
        return None;
    }
    match url.scheme_str() {
        Some("https") => first_set(&["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"]),
        // Under CGI a request's header can set `HTTP_PROXY`, so that one counts only in lower case.
        _ => first_set(&["http_proxy", "all_proxy", "ALL_PROXY"]),
    }
}

/// Whether `no_proxy` names the host, a domain that it is in, or a network that it is on.
///
/// The matcher is not given the real proxy, because it silently ignores an address that it cannot read,
/// such as one with a Windows login.
fn is_excepted(url: &Uri, exceptions: &str) -> bool {
    // To the matcher, `*` stands only for names, and only commas separate entries.
    let entries = exceptions.split([',', ' ']).map(|entry| match entry {
        "*" => "*,0.0.0.0/0,::/0",
        _ => entry.trim_start_matches('*'),
    });
    let matcher = Matcher::builder().all("proxy.invalid").no(Vec::from_iter(entries).join(",")).build();
    matcher.intercept(url).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_proxied(url: &str, variables: &[(&str, &str)]) -> bool {
        let variable = |name: &str| {
            variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
        };
        proxy_for(&url.parse().unwrap(), variable).is_some()
    }

    #[test]
    fn each_scheme_has_its_own_variable() {
        assert!(is_proxied("https://example.org", &[("HTTPS_PROXY", "proxy")]));
        assert!(is_proxied("http://example.org", &[("ALL_PROXY", "proxy")]));
        assert!(!is_proxied("http://127.0.0.1:80", &[("HTTPS_PROXY", "proxy"), ("HTTP_PROXY", "proxy")]));
        assert!(!is_proxied("https://example.org", &[("http_proxy", "proxy"), ("https_proxy", "")]));
    }

    #[test]
    fn exceptions_are_hosts_domains_and_networks() {
        let variables = [("all_proxy", "proxy"), ("NO_PROXY", "localhost, Example.org ,127.0.0.0/8,::1")];
        for host in ["localhost", "scores.example.org", "127.0.0.9", "[::1]"] {
            assert!(!is_proxied(&format!("http://{host}:8080"), &variables), "{host}");
        }
        assert!(is_proxied("http://anexample.org", &variables) && is_proxied("http://192.0.2.1", &variables));
        for (exceptions, host) in [("*", "192.0.2.1"), ("*", "a.org"), ("b.org *.a.org", "www.a.org")] {
            let variables = [("all_proxy", "proxy"), ("no_proxy", exceptions)];
            assert!(!is_proxied(&format!("http://{host}"), &variables), "{exceptions}");
        }
    }
}
