//! The keys of the settings: which section each belongs in, and which of ours it is.

use skoolyard_content::schema::{ClassicScreenPatch, SettingsPatch};

use super::settings::Spellings;
use crate::syntax::{Read, Row, Switch};

/// A key that sets a field of the record `P`.
pub struct Key<P> {
    pub name: &'static str,
    /// The section in which Pyskool's own games set it.
    pub section: &'static str,
    pub read: fn(&mut Row, &mut P) -> Read<()>,
    pub clear: fn(&mut P),
}

macro_rules! keys {
    ($table:ident: $patch:ty; $( $section:ident { $( $key:ident => $field:ident $(as $written:ty)?, )* } )*) => {
        pub const $table: &[Key<$patch>] = &[$($( Key {
            name: stringify!($key),
            section: stringify!($section),
            read: |row, settings| keys!(@read row $($written)?).map(|value| settings.$field = value),
            clear: |settings| settings.$field = None,
        }, )*)*];
    };
    (@read $row:ident) => { $row.slot() };
    (@read $row:ident $written:ty) => { $row.flag::<$written>() };
}

keys! {
    KEYS: SettingsPatch;
    GameConfig {
        AllShieldsScore => all_shields_score,
        AssemblyHallId => assembly_hall,
        AssemblySitDirection => assembly_facing,
        BesideEricXRange => beside_range,
        BikeCombinationScore => bike_score,
        BikeSecrets => bike_digits,
        ConkerClockTicks => conker_ticks,
        ConkerWakeTime => conker_wake_time,
        DrinksCabinetDoorId => drinks_cabinet,
        EvadeMouseDelay => mouse_fright_turns,
        ExpellerId => expeller,
        FireCatapultProbability => catapult_chance,
        GameFps => ticks_per_second,
        HitProbability => punch_chance,
        KissCounter => goodwill,
        KissCounterDeckrement => knockdown_cost,
        KissCounterDecrement => kiss_cost,
        KissDistance => kiss_distance,
        KissLines => kiss_lines,
        LinesGivingRange => sight,
        LinesRange => lines_hundreds,
        MaxLines => max_lines,
        MaxMiceRelease => mice_released,
        MinimumLinesDelay => lines_cooldown,
        MouseCatchScore => mouse_score,
        MouseProximity => mouse_range,
        PlayTuneOnRestart => tune_on_restart as Switch,
        Playground => playground,
        QuickStart => quick_start as Switch,
        RestartOnYearEnd => restart_each_year as Switch,
        SafeKeyScore => safe_key_score,
        SafeOpenScore => safe_score,
        SafeSecrets => safe_letters,
        SpriteSize => sprite_size,
        StoreroomCombinationScore => storeroom_score,
        StoreroomDoorId => storeroom_door,
        StoreroomSecrets => storeroom_letters,
        TooManyLinesCommandList => expulsion_list,
        UpAYearScore => year_score,
        WindowProximity => window_range,
    }
    TimetableConfig {
        AssemblyPrefix => assembly_prefix,
        GetAlongTime => get_along_time,
        LessonLength => lesson_length,
        LessonStartTime => lesson_start_time,
        PlaytimePrefix => playtime_prefix,
        SpecialPlaytimeProbability => special_playtime_chance,
    }
    LessonConfig {
        BlackboardBacktrack => board_backtrack,
        BlackboardPaceDistance => pace_distance,
        EricsTeacherWriteOnBoardProbability => hero_class_write_chance,
        GrassForHittingProbability => hit_tale_chance,
        LinesForTalesProbability => tale_backfire_chance,
        QASessionProbability => questions_chance,
        WriteOnBoardProbability => write_chance,
    }
    TimingConfig {
        BendOverDelay => bend_ticks,
        DethronedDelay => dethroned_turns,
        EricWalkDelay => hero_gap,
        GoFast => run_gap,
        GoFaster => action_gap,
        GoSlow => walk_gap,
        JumpDelay => jump_ticks,
        KnockedOverDelay => knocked_over_turns,
        KnockoutDelay => knocked_out_turns,
        ReprimandDelay => blame_turn,
        SpeedChangeDelayRange => speed_change_turns,
        TellEricDelay => repeat_message_turns,
    }
    MessageConfig {
        LinesMessageTemplate => lines_notice,
        UpAYearMessage => year_message,
    }
    ScreenConfig {
        InitialColumn => view_start,
        ScrollColumns => scroll_columns,
        // Pyskool names these after the way that the picture moves, and we after the edge.
        ScrollLeftOffset => scroll_margin_right,
        ScrollRightOffset => scroll_margin_left,
        Width => view_width,
    }
}

keys! {
    SCREEN_KEYS: ClassicScreenPatch;
    GameConfig {
        ImageSet => image_set,
        ImagesDir => images_folder,
        SoundsDir => sounds_folder,
    }
    MessageConfig {
        HiScoreLabel => best_label,
        LinesTotalLabel => lines_label,
        ScoreLabel => score_label,
    }
    ScreenConfig {
        Background => background,
        EscapeAlarmInk => alarm_ink,
        EscapeAlarmPaper => alarm_paper,
        FlashCycle => flash_ticks,
        FontInk => font_ink,
        FontPaper => font_paper,
        GraphicsMode => ink_and_paper as Switch,
        Height => height,
        HiScoreOffset => best_row,
        InventoryKey => inventory_key,
        InventoryPos => inventory_at,
        InventorySize => inventory_size,
        LessonBoxInk => lesson_ink,
        LessonBoxPos => lesson_at,
        LinesInk => lines_ink,
        LinesOffset => lines_row,
        LinesPaperEric => hero_lines_paper,
        LinesPaperOther => other_lines_paper,
        LogoPos => logo_at,
        MessageBoxColour => message_colour,
        MessageBoxKey => message_key,
        MouseInventoryInk => mice_ink,
        MouseInventoryPos => mice_at,
        MouseInventorySize => mice_size,
        Scale => scale,
        ScoreBoxInk => scores_ink,
        ScoreBoxPos => scores_at,
        ScoreOffset => score_row,
        SecretInk => secret_ink,
        SecretPaper => secret_paper,
        SkoolInkKey => ink_key,
        SpeechBubbleInk => bubble_ink,
        SpeechBubbleInset => bubble_inset,
        SpeechBubbleKey => bubble_key,
        SpeechBubbleLipCoords => lip_from,
        SpeechBubbleLipSize => lip_size,
        SpeechBubbleSize => bubble_size,
        SpriteKey => sprite_key,
        SpriteMatrixWidth => sprites_across,
    }
}

/// The keys that respell a macro or a keyword.
pub const SPELLINGS: &[(&str, fn(&mut Spellings) -> &mut String)] = &[
    ("BoardDirtyConditionId", |spellings| &mut spellings.board_dirty),
    ("GrasseeMacro", |spellings| &mut spellings.accused),
    ("LinesRecipientMacro", |spellings| &mut spellings.recipient),
    ("LocationMarker", |spellings| &mut spellings.location),
    ("Newline", |spellings| &mut spellings.line_break),
    ("NumberOfLinesMacro", |spellings| &mut spellings.number),
    ("TitleMacro", |spellings| &mut spellings.title),
];

/// The keys for Pyskool's own window and saves, which have no effect.
pub const COSMETIC: &str = "Cheat ConfirmClose ConfirmQuit Icon SaveGameCompression SaveGameDir ScreenshotDir \
    ScrollFps SherryId Volume WaterId";
