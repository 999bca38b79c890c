//! Shows whatever a system lists for this frame, in entities that are kept for the next.

use std::marker::PhantomData;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::visible_if;
use crate::Screen;

/// The entities that show a `Shown` for the system whose marker is `Owner`.
#[derive(SystemParam)]
pub struct Pool<'w, 's, Owner: Component + Default, Shown: Component<Mutability = Mutable> + PartialEq> {
    entities:
        Query<'w, 's, (&'static mut Shown, &'static mut Transform, &'static mut Visibility), With<Owner>>,
    screen: Res<'w, State<Screen>>,
    commands: Commands<'w, 's>,
    owner: PhantomData<Owner>,
}

impl<Owner: Component + Default, Shown: Component<Mutability = Mutable> + PartialEq>
    Pool<'_, '_, Owner, Shown>
{
    pub fn show(&mut self, wanted: impl IntoIterator<Item = (Shown, Transform)>) {
        let mut spare = self.entities.iter_mut();
        for (look, place) in wanted {
            if let Some((mut shown, mut transform, mut visibility)) = spare.next() {
                shown.set_if_neq(look);
                transform.set_if_neq(place);
                visibility.set_if_neq(visible_if(true));
            } else {
                self.commands.spawn((Owner::default(), look, place, DespawnOnExit(**self.screen)));
            }
        }
        spare.for_each(|(.., mut visibility)| _ = visibility.set_if_neq(visible_if(false)));
    }
}
