//! Declares an enum or a plain struct together with its [`Shape`](super::Shape).

/// What one attribute adds to some help, to an alias, or to whether a value may be left out.
macro_rules! attribute {
    (help: doc = $line:literal) => {
        $line
    };
    (help: $($other:tt)*) => {
        ""
    };
    (alias: serde(alias = $name:literal)) => {
        Some($name)
    };
    (alias: $($other:tt)*) => {
        None
    };
    (is_optional: serde $($rest:tt)*) => {
        true
    };
    (is_optional: $($other:tt)*) => {
        false
    };
}

/// Wraps ordinary declarations. A value with a `serde` attribute is one that may be left out.
///
/// An ID that the type's own check does not look up can say what it names, as in `Name => naming(Kind::Room)`.
macro_rules! described {
    (@part $name:expr, $(#[$($attr:tt)*])* $type:ty $(=> $rule:expr)?) => {
        $crate::shape::Part::new(
            $name,
            concat!($( $crate::shape::attribute!(help: $($attr)*) ),*),
            <$type as $crate::shape::Described>::shape([$($rule,)? $crate::schema::NUMBER][0]),
            true $( && !$crate::shape::attribute!(is_optional: $($attr)*) )*,
        )
    };
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $( $(#[$($attr:tt)*])* pub $field:ident: $type:ty $(=> $rule:expr)?, )*
        }
    ) => {
        $(#[$meta])*
        pub struct $name {
            $( $(#[$($attr)*])* pub $field: $type, )*
        }

        impl $crate::shape::Described for $name {
            fn shape(_: $crate::layer::Rule) -> $crate::shape::Shape {
                $crate::shape::Shape::Record(vec![$(
                    $crate::shape::described!(@part stringify!($field), $(#[$($attr)*])* $type $(=> $rule)?),
                )*])
            }
        }
    };
    (
        $(#[$meta:meta])*
        pub enum $name:ident {$(
            $(#[$($attr:tt)*])*
            $variant:ident
            $(( $( $(#[$($arg_attr:tt)*])* $arg:ty $(=> $rule:expr)? ),* $(,)? ))?
            $({ $( $(#[$($field_attr:tt)*])* $field:ident: $type:ty, )* })?,
        )*}
    ) => {
        $(#[$meta])*
        pub enum $name {$(
            $(#[$($attr)*])*
            $variant
            $(( $( $(#[$($arg_attr)*])* $arg ),* ))?
            $({ $( $(#[$($field_attr)*])* $field: $type, )* })?,
        )*}

        impl $crate::shape::Described for $name {
            fn shape(_: $crate::layer::Rule) -> $crate::shape::Shape {
                static VARIANTS: std::sync::OnceLock<Vec<$crate::shape::Variant>> = std::sync::OnceLock::new();
                let declared = || vec![$(
                    $crate::shape::Variant::new(
                        stringify!($variant),
                        None $( .or($crate::shape::attribute!(alias: $($attr)*)) )*,
                        concat!($( $crate::shape::attribute!(help: $($attr)*) ),*),
                        vec![
                            $($( $crate::shape::described!(@part "", $(#[$($arg_attr)*])* $arg $(=> $rule)?), )*)?
                            $($( $crate::shape::described!(@part stringify!($field), $(#[$($field_attr)*])* $type), )*)?
                        ],
                    ),
                )*];
                let choice = $crate::shape::Choice::new::<Self>(stringify!($name), declared, &VARIANTS);
                $crate::shape::Shape::Choice(choice)
            }
        }
    };
}

pub(crate) use {attribute, described};
