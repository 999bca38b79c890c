//! The names of sections.

macro_rules! names {
    ($($name:ident)*) => {
        /// The first word of a heading.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Name {
            $( $name, )*
            /// Any run of letters that ends in `Config`.
            Config,
        }

        const NAMES: &[(&str, Name)] = &[$( (stringify!($name), Name::$name), )*];
    };
}

names! {
    Floors Staircases Routes Walls Rooms Chairs Desks Blackboards Doors Windows NoGoZones
    SkoolLocations RandomLocations MouseLocations Shields Safe Cups
    SpriteGroup Characters Eric CatapultPellets Water Stinkbombs WaterDrop SherryDrop Conker
    Mice Frogs Bike DeskLid Plants AnimationPhases
    Timetable SpecialPlaytimes Lesson CommandList
    SitDownMessages BlackboardMessages LessonMessages LinesMessages AssemblyMessages GrassMessages
    QuestionsAndAnswers Font Images Sounds Inventory
    Game CharacterWidths DoorImages Grass SkoolMessages
}

impl Name {
    /// The section that a word names, in any letter case.
    pub fn of(word: &str) -> Option<Self> {
        let is_config =
            word.chars().all(|c| c.is_ascii_alphabetic()) && word.to_ascii_lowercase().ends_with("config");
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, name)| *name);
        named.or(is_config.then_some(Self::Config))
    }

    /// Every name that a misspelt one may have been meant for.
    pub fn spellings() -> impl Iterator<Item = &'static str> {
        let configs = "GameConfig TimetableConfig LessonConfig TimingConfig MessageConfig ScreenConfig";
        NAMES.iter().map(|(name, _)| *name).chain(configs.split(' '))
    }

    /// Whether its heading goes on to say what it defines, as in `[CommandList Gym]`.
    pub const fn needs_subject(self) -> bool {
        use Name::*;
        matches!(self, SpriteGroup | AnimationPhases | Lesson | CommandList | QuestionsAndAnswers)
    }

    pub const fn allows_subject(self) -> bool {
        self.needs_subject() || matches!(self, Self::BlackboardMessages)
    }

    /// Whether its fields are all text, so that a round bracket in one means nothing.
    pub const fn is_text(self) -> bool {
        use Name::*;
        matches!(
            self,
            SitDownMessages
                | BlackboardMessages
                | LessonMessages
                | LinesMessages
                | AssemblyMessages
                | GrassMessages
                | QuestionsAndAnswers
                | SkoolMessages
        )
    }

    /// What Pyskool 1.2.1 calls it.
    pub const fn modern(self) -> Self {
        match self {
            Self::Game => Self::Config,
            Self::CharacterWidths => Self::Font,
            Self::Grass => Self::GrassMessages,
            _ => self,
        }
    }

    /// Whether only Pyskool 0.1.2 has it.
    pub fn is_old(self) -> bool {
        self.modern() != self || matches!(self, Self::DoorImages | Self::SkoolMessages)
    }
}
