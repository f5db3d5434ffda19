//! What every HTTP client here starts from: the system's certificates, and the proxy that curl would use.

use std::env;
use std::net::IpAddr;

use ureq::Proxy;
use ureq::config::ConfigBuilder;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;

/// The settings of an agent that talks to one server.
pub fn agent_config(url: &str) -> ConfigBuilder<AgentScope> {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let proxy = url.parse().ok().and_then(|url| proxy_for(&url, |name| env::var(name).ok()));
    ureq::Agent::config_builder().tls_config(tls).proxy(proxy.and_then(|address| Proxy::new(&address).ok()))
}

/// The library's own choice would take any proxy variable for every scheme.
fn proxy_for(url: &Uri, variable: impl Fn(&str) -> Option<String>) -> Option<String> {
    let first_set =
        |names: &[&str]| names.iter().find_map(|name| variable(name).filter(|value| !value.is_empty()));
    let host = url.host()?.trim_matches(['[', ']']).trim_end_matches('.').to_ascii_lowercase();
    let exceptions = first_set(&["no_proxy", "NO_PROXY"]).unwrap_or_default().to_ascii_lowercase();
    if exceptions.split([',', ' ']).any(|exception| covers(exception, &host)) {
        return None;
    }
    match url.scheme_str() {
        Some("https") => first_set(&["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"]),
        // Under CGI a request's header can set `HTTP_PROXY`, so that one counts only in lower case.
        _ => first_set(&["http_proxy", "all_proxy", "ALL_PROXY"]),
    }
}

/// Whether an entry of `NO_PROXY` is the host, a domain that it is in, a network that it is on, or `*`.
fn covers(exception: &str, host: &str) -> bool {
    if let Some((network, prefix_length)) = exception.split_once('/') {
        return is_on_network(host, network, prefix_length).unwrap_or(false);
    }
    let domain = exception.trim_start_matches('*').trim_matches('.');
    let is_within = host.strip_suffix(domain).is_some_and(|start| start.is_empty() || start.ends_with('.'));
    exception == "*" || !domain.is_empty() && is_within
}

fn is_on_network(host: &str, network: &str, prefix_length: &str) -> Option<bool> {
    let shared_bits = match (host.parse().ok()?, network.parse().ok()?) {
        (IpAddr::V4(host), IpAddr::V4(network)) => (host.to_bits() ^ network.to_bits()).leading_zeros(),
        (IpAddr::V6(host), IpAddr::V6(network)) => (host.to_bits() ^ network.to_bits()).leading_zeros(),
        _ => return None,
    };
    Some(shared_bits >= prefix_length.parse().ok()?)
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
    }
}
