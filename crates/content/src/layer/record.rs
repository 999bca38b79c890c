//! Declares a record of the schema once, for both of its forms.

/// The patch of a record, for code that builds layers.
pub trait Patch: super::Merge {
    /// Makes it forget what earlier layers said.
    fn make_fresh(&mut self);

    /// Leaves out each value that is the default anyway.
    fn drop_defaults(&mut self);
}

/// Declares a record as the game holds it, and its patch as a layer holds it.
///
/// ```text
/// record! {
///     pub struct Door / DoorPatch {
///         x: i32,                               // required
///         shuts_after: i32 = 0 => within(0, 99), // with a default, and a rule to check
///     }
/// }
/// ```
///
/// In the patch every field may be left out, and remembers where it was written.
macro_rules! record {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident / $patch:ident {
            $( $(#[$($doc:tt)*])* $field:ident: $type:ty $(= $default:expr)? $(=> $rule:expr)?, )*
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $( $(#[$($doc)*])* pub $field: $type, )*
        }

        #[doc = concat!("What one layer says about a [`", stringify!($name), "`].")]
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $patch {
            /// Forget what earlier layers said about it.
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            pub fresh: bool,
            $(
                #[serde(skip_serializing_if = "crate::Merge::is_unset", deserialize_with = "crate::layer::ReadField::read")]
                pub $field: <$type as $crate::layer::Field>::Patch,
            )*
        }

        impl $crate::layer::ReadField<'_> for $patch {}

        impl $crate::Merge for $patch {
            fn merge(&mut self, later: Self, overruled: &mut Vec<$crate::layer::Overruled>) {
                if later.fresh {
                    *self = Self::default();
                }
                $( $crate::Merge::merge(&mut self.$field, later.$field, overruled); )*
            }

            fn is_unset(&self) -> bool {
                !self.fresh $( && $crate::Merge::is_unset(&self.$field) )*
            }

            fn entries(&self) -> usize {
                0 $( + $crate::Merge::entries(&self.$field) )*
            }

            fn span_at(&self, path: &[&str]) -> Option<$crate::Span> {
                match path {
                    $( [stringify!($field), rest @ ..] => $crate::Merge::span_at(&self.$field, rest), )*
                    _ => None,
                }
            }
        }

        impl $crate::layer::Patch for $patch {
            fn make_fresh(&mut self) {
                self.fresh = true;
            }

            fn drop_defaults(&mut self) {
                $($( self.$field.take_if(|said| said.value.eq(&$default)); )?)*
            }
        }

        impl $crate::layer::Field for $name {
            type Patch = $patch;

            fn settle(
                patch: &$patch,
                site: $crate::layer::Site,
                settler: &mut $crate::layer::Settler,
            ) -> Option<Self> {
                $(
                    let rule = None $( .or(Some($rule)) )?;
                    let default = None $( .or(Some($default)) )?;
                    let site = site.field(stringify!($field), rule);
                    let $field: Option<$type> = settler.settle_field(&patch.$field, site, default);
                )*
                Some(Self { $( $field: $field?, )* })
            }
        }

        impl $crate::shape::Described for $name {
            const IS_REQUIRED: bool = false;

            fn shape(_: $crate::layer::Rule) -> $crate::shape::Shape {
                $crate::shape::Shape::Record(vec![$(
                    $crate::shape::Part::new(
                        stringify!($field),
                        concat!($( $crate::shape::attribute!(help: $($doc)*) ),*),
                        <$type>::shape([$($rule,)? $crate::layer::ANY][0]),
                        <$type>::IS_REQUIRED,
                    ) $( .or::<$type>($default) )?,
                )*])
            }
        }
    )*};
}

pub(crate) use record;
