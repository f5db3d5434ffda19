//! Short forms for declaring errors. The whole crate has them without importing them.

/// Implements `Diagnose` by a `match` on the error, so that the compiler finds a variant that is left out.
macro_rules! diagnose {
    ($error:ty, $($case:pat $(if $guard:expr)? => $diagnosis:expr),+ $(,)?) => {
        impl $crate::diagnostic::Diagnose for $error {
            fn diagnosis(&self) -> $crate::diagnostic::Diagnosis {
                match self {
                    $($case $(if $guard)? => $diagnosis),+
                }
            }
        }
    };
}

/// Returns the error, converted as `?` would.
macro_rules! bail {
    ($error:expr $(,)?) => {
        return Err($error.into())
    };
}

/// Returns the error unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $error:expr $(,)?) => {
        match $condition {
            true => {}
            false => bail!($error),
        }
    };
}

/// Joins text, options and commands, as in `way_out!["lower ", Count, " or use ", Size.set_to(15)]`.
macro_rules! way_out {
    ($($part:expr),* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::diagnostic::{CommandName::*, OptionName::*};
        $crate::diagnostic::WayOut::default()$(.then($part))*
    }};
}

/// A whole command that the user can type, as a part of a way out.
macro_rules! command {
    ($($part:expr),+) => { $crate::diagnostic::Fragment::CommandLine(way_out![$($part),+]) };
}

/// `failure!("code"; way out)` is the `Diagnosis` of an error that has a type.
///
/// `failure!("code", "message {}", value; way out)` is a whole `Diagnostic`, for an error that is raised in one
/// place and needs no type. In both, the way out is as for [`way_out!`], and is left out if there is none.
macro_rules! failure {
    ($($rest:tt)+) => { of_category!(Failure, $($rest)+) };
}

macro_rules! no_room {
    ($($rest:tt)+) => { of_category!(NoRoom, $($rest)+) };
}

macro_rules! misuse {
    ($($rest:tt)+) => { of_category!(Misuse, $($rest)+) };
}

macro_rules! interruption {
    ($($rest:tt)+) => { of_category!(Interruption, $($rest)+) };
}

macro_rules! notice {
    ($($rest:tt)+) => { of_category!(Notice, $($rest)+) };
}

macro_rules! warning {
    ($($rest:tt)+) => { of_category!(Warning, $($rest)+) };
}

macro_rules! omission {
    ($($rest:tt)+) => { of_category!(Omission, $($rest)+) };
}

macro_rules! of_category {
    ($category:ident, $code:expr $(; $($part:expr),+)?) => {{
        let way_out = way_out![$($($part),+)?];
        $crate::diagnostic::Diagnosis::new($crate::diagnostic::Category::$category, $code, way_out)
    }};
    ($category:ident, $code:expr, $message:literal $(, $value:expr)* $(; $($part:expr),+)?) => {
        $crate::diagnostic::Diagnostic {
            message: format!($message $(, $value)*),
            diagnosis: of_category!($category, $code $(; $($part),+)?),
        }
    };
}
