//! The IDs that the rules know by name: poses and offences.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::layer::Value;

/// Declares an enum that is written as an ID, and that has room for the IDs which content makes up.
macro_rules! known_ids {
    ($(#[$meta:meta])* pub enum $name:ident { $( $variant:ident = $id:literal, )* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(from = "Id", into = "Id")]
        pub enum $name {
            $( $variant, )*
            Other(Id),
        }

        impl $name {
            pub const KNOWN: &[&str] = &[$( $id, )*];

            pub fn id(self) -> Id {
                match self {
                    $( Self::$variant => {
                        static ID: LazyLock<Id> = LazyLock::new(|| Id::new($id));
                        *ID
                    } )*
                    Self::Other(id) => id,
                }
            }
        }

        /// The inspector shows it to modders, who know it by its ID.
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.id().as_str())
            }
        }

        impl From<Id> for $name {
            fn from(id: Id) -> Self {
                match id.as_str() {
                    $( $id => Self::$variant, )*
                    _ => Self::Other(id),
                }
            }
        }

        impl From<$name> for Id {
            fn from(known: $name) -> Self {
                known.id()
            }
        }

        impl Value for $name {}
    };
}

known_ids! {
    /// One picture of a [`SpriteSet`](super::SpriteSet).
    pub enum Pose {
        Walk0 = "WALK0",
        Walk1 = "WALK1",
        Walk2 = "WALK2",
        Walk3 = "WALK3",
        ArmUp = "ARM_UP",
        Hitting0 = "HITTING0",
        Hitting1 = "HITTING1",
        Catapult0 = "CATAPULT0",
        Catapult1 = "CATAPULT1",
        SittingOnChair = "SITTING_ON_CHAIR",
        SittingOnFloor = "SITTING_ON_FLOOR",
        KnockedOut = "KNOCKED_OUT",
        KnockedOver = "KNOCKED_OVER",
        Kissing = "KISSING_ERIC",
        BendingOver = "BENDING_OVER",
        WaterPistol = "WATERPISTOL",
        RidingBike0 = "RIDING_BIKE0",
        RidingBike1 = "RIDING_BIKE1",
        Fly = "FLY",
        Water0 = "WATER0",
        WaterDrop = "WATER_DROP",
        SherryDrop = "SHERRY_DROP",
        Conker = "CONKER",
        Stinkbomb = "STINKBOMB",
        Run = "RUN",
        Sit = "SIT",
        Hop1 = "HOP1",
        BikeOnFloor = "BIKE_ON_FLOOR",
        BikeUpright = "BIKE_UPRIGHT",
        DeskEmpty = "DESK_EMPTY",
        DeskStinkbombs = "DESK_STINKBOMBS",
        DeskWaterPistol = "DESK_WATER_PISTOL",
        PlantGrowing = "PLANT_GROWING",
        PlantGrown = "PLANT_GROWN",
    }
}

impl Pose {
    #[inline]
    pub const fn is_standing(self) -> bool {
        matches!(self, Self::Walk0 | Self::Walk1 | Self::Walk2 | Self::Walk3)
    }

    #[inline]
    pub const fn is_sitting(self) -> bool {
        matches!(self, Self::SittingOnChair | Self::SittingOnFloor)
    }

    pub const fn is_knocked_down(self) -> bool {
        matches!(self, Self::KnockedOut | Self::KnockedOver)
    }

    /// The next picture of the walking cycle.
    #[inline]
    pub const fn next_in_stride(self) -> Self {
        match self {
            Self::Walk1 => Self::Walk2,
            Self::Walk2 => Self::Walk3,
            Self::Walk3 => Self::Walk0,
            _ => Self::Walk1,
        }
    }
}

known_ids! {
    /// A reason for lines. Any ID that starts with [`Offence::COME_ALONG`] is one too.
    pub enum Offence {
        BackToSkool = "BACK_TO_SKOOL",
        BePunctual = "BE_PUNCTUAL",
        GetAlong = "GET_ALONG",
        GetOffPlant = "GET_OFF_PLANT",
        GetOut = "GET_OUT",
        GetUp = "GET_UP",
        NeverAgain = "NEVER_AGAIN",
        NoBikes = "NO_BIKES",
        NoCatapults = "NO_CATAPULTS",
        NoHitting = "NO_HITTING",
        NoJumping = "NO_JUMPING",
        NoSittingOnStairs = "NO_SITTING_ON_STAIRS",
        NoStinkbombs = "NO_STINKBOMBS",
        NoTales = "NO_TALES",
        NoWaterPistols = "NO_WATERPISTOLS",
        NoWriting = "NO_WRITING",
        SitDown = "SIT_DOWN",
        SitFacingStage = "SIT_FACING_STAGE",
        StayInClass = "STAY_IN_CLASS",
    }
}

impl Offence {
    /// How the IDs start of what a teacher says, in order, while he fetches the hero.
    pub const COME_ALONG: &str = "COME_ALONG";
}
