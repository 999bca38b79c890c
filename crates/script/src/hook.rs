//! The functions that a script may define for the game to call.

macro_rules! hooks {
    ($( $hook:ident = $name:ident($( $parameter:ident ),*), )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum Hook {
            $( $hook, )*
        }

        impl Hook {
            pub const ALL: &[Self] = &[$( Self::$hook, )*];

            pub const fn name(self) -> &'static str {
                match self { $( Self::$hook => stringify!($name), )* }
            }

            /// The parameters that it always has.
            pub const fn parameters(self) -> &'static [&'static str] {
                match self { $( Self::$hook => &[$( stringify!($parameter), )*], )* }
            }
        }
    };
}

hooks! {
    Init = init(me),
    Run = run(me),
    Start = start(me),
    Pause = pause(me),
    Resume = resume(me),
    Stop = stop(me, why),
    Drop = drop(me),
    OnBell = on_bell(me, lesson),
    OnSignal = on_signal(me, name),
    OnEnter = on_enter(me, room),
    OnSee = on_see(me, who),
    OnOffence = on_offence(me, who, what),
    OnHit = on_hit(me, by),
    OnTimer = on_timer(me, name),
    OnNotice = on_notice(me, stimulus, source),
}

impl Hook {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|hook| hook.name() == name)
    }

    /// Whether the script's own arguments follow its parameters.
    pub(crate) const fn takes_arguments(self) -> bool {
        matches!(self, Self::Init | Self::Start)
    }
}
