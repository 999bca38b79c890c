//! Sets up egui for the tools, which are drawn over the game at the window's own resolution.
//!
//! A tool is open for as long as an entity has its [`Tool`]. While none is, none of egui's systems run.

use std::sync::Arc;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontTweak, Stroke, Ui,
};
use bevy_egui::input::ModifierKeysState;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiInputSet,
    EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
};
use epaint_default_fonts::{EMOJI_ICON, HACK_REGULAR, UBUNTU_LIGHT};
use skoolyard_content::schema::Colour;
use skoolyard_scenery::palette;

use crate::controls::Listen;
use crate::drawing::{Enlargement, WindowCamera};

pub(super) fn plugin(app: &mut App) {
    // With nothing to draw on, tools still run, from `EguiInput` to `EguiFullOutput`.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(EguiPlugin { bindless_mode_array_size: None }).insert_resource(EguiGlobalSettings {
            auto_create_primary_context: false,
            enable_absorb_bevy_input_system: true,
            ..default()
        });
        app.add_systems(PreUpdate, prolong_modifiers.in_set(EguiInputSet::FocusContext));
    }
    let is_in_use = |in_use: Res<InUse>| in_use.0;
    app.init_resource::<InUse>()
        .configure_sets(
            PreUpdate,
            (EguiPreUpdateSet::InitContexts, EguiPreUpdateSet::ProcessInput, EguiPreUpdateSet::BeginPass)
                .after(notice_tools)
                .before(Listen::Gather)
                .run_if(is_in_use),
        )
        .configure_sets(
            PostUpdate,
            (
                EguiPostUpdateSet::EndPass,
                EguiPostUpdateSet::ProcessOutput,
                EguiPostUpdateSet::PostProcessOutput,
            )
                .run_if(is_in_use),
        )
        .add_systems(PreUpdate, notice_tools)
        .add_systems(PostUpdate, run_tools.in_set(EguiPostUpdateSet::EndPass));
}

/// A system that is given the whole window on every frame. The game is fitted into what its panels leave.
#[derive(Component, Clone)]
pub struct Tool(Arc<dyn Fn(&mut World, &mut Ui) + Send + Sync>);

impl Tool {
    /// `system` is a function whose first parameter is `InMut<Ui>`.
    pub fn new<M>(system: impl IntoSystem<InMut<'static, Ui>, (), M> + Copy + Send + Sync + 'static) -> Self {
        // Like any other system, it is skipped if it lacks a parameter.
        Self(Arc::new(move |world, ui| _ = world.run_system_cached_with(system, ui)))
    }

    /// Another such system, which is given what this one leaves.
    pub fn then<M>(
        self,
        system: impl IntoSystem<InMut<'static, Ui>, (), M> + Copy + Send + Sync + 'static,
    ) -> Self {
        let both = [self, Self::new(system)];
        Self(Arc::new(move |world, ui| both.iter().for_each(|tool| tool.0(world, ui))))
    }
}

/// Settled once a frame, so that a pass which has begun is also drawn.
#[derive(Resource, Default, PartialEq)]
struct InUse(bool);

pub const fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// egui is told of them as they are at the end of a frame, so a quick Ctrl+V on a slow one would type a `v`.
fn prolong_modifiers(keys: Res<ButtonInput<Key>>, mut modifiers: ResMut<ModifierKeysState>) {
    let was_down = |key: Key| keys.pressed(key.clone()) || keys.just_released(key);
    (modifiers.ctrl, modifiers.win) = (was_down(Key::Control), was_down(Key::Super) || was_down(Key::Meta));
}

fn notice_tools(
    tools: Query<(), With<Tool>>,
    camera: Single<(Entity, Has<EguiContext>), With<WindowCamera>>,
    mut enlargement: Single<&mut Enlargement>,
    mut in_use: ResMut<InUse>,
    mut commands: Commands,
) {
    let (camera, has_context) = *camera;
    if in_use.set_if_neq(InUse(!tools.is_empty())) {
        enlargement.room = None;
    }
    if in_use.0 && !has_context {
        let mut context = EguiContext::default();
        context.get_mut().set_theme(egui::Theme::Dark);
        context.get_mut().set_fonts(fonts());
        context.get_mut().all_styles_mut(apply_theme);
        commands.entity(camera).insert((context, EguiContextSettings { run_manually: true, ..default() }));
    }
}

fn run_tools(
    world: &mut World,
    tools: &mut QueryState<&Tool>,
    contexts: &mut QueryState<(Entity, &mut EguiContext, &mut EguiInput)>,
    enlargements: &mut QueryState<&mut Enlargement>,
) -> Result {
    let tools: Vec<_> = tools.iter(world).cloned().collect();
    let (camera, mut context, mut input) = contexts.single_mut(world)?;
    let (context, input) = (context.get_mut().clone(), input.take());
    let mut left = egui::Rect::ZERO;
    let output = context.run_ui(input, |ui| {
        tools.iter().for_each(|tool| tool.0(world, ui));
        left = ui.available_rect_before_wrap() * ui.pixels_per_point();
    });
    let room = Some(Rect::new(left.min.x, left.min.y, left.max.x, left.max.y));
    enlargements.single_mut(world)?.set_if_neq(Enlargement { room });
    world.entity_mut(camera).insert(EguiFullOutput(Some(output)));
    Ok(())
}

/// egui's usual ones, less the emoji that no game can draw.
fn fonts() -> FontDefinitions {
    let icons = FontData::from_static(EMOJI_ICON).tweak(FontTweak { scale: 0.9, ..default() });
    let faces = [
        ("code", FontData::from_static(HACK_REGULAR)),
        ("text", FontData::from_static(UBUNTU_LIGHT)),
        ("icons", icons),
    ];
    let families = [
        (FontFamily::Monospace, ["code", "text", "icons"]),
        (FontFamily::Proportional, ["text", "icons", "code"]),
    ];
    FontDefinitions {
        font_data: faces.map(|(name, face)| (name.into(), face.into())).into(),
        families: families.map(|(family, names)| (family, names.map(String::from).into())).into(),
    }
}

fn apply_theme(style: &mut egui::Style) {
    let line = |ink| Stroke::new(1.0, colour(ink));
    style.interaction.selectable_labels = false;
    style.spacing.scroll = egui::style::ScrollStyle { bar_width: 6.0, ..egui::style::ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (colour(palette::INK), colour(palette::INK));
    visuals.extreme_bg_color = colour(palette::INK).lerp_to_gamma(Color32::BLACK, 0.4);
    visuals.code_bg_color = colour(palette::NAVY);
    (visuals.warn_fg_color, visuals.error_fg_color) = (colour(palette::YELLOW), colour(palette::PINK));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::ZERO, CornerRadius::ZERO);
    visuals.faint_bg_color = colour(palette::SLATE).gamma_multiply(0.4);
    visuals.weak_text_color = Some(colour(palette::SILVER));
    visuals.hyperlink_color = colour(palette::SKY);
    visuals.window_stroke = line(palette::GREY);
    visuals.selection.bg_fill = colour(palette::DEEP_BLUE);
    visuals.selection.stroke = line(palette::PALE_YELLOW);

    let widgets = &mut visuals.widgets;
    for (widget, fill, edge, ink) in [
        (&mut widgets.noninteractive, palette::INK, line(palette::SLATE), palette::CREAM),
        (&mut widgets.inactive, palette::SLATE, Stroke::NONE, palette::WHITE),
        (&mut widgets.hovered, palette::DEEP_BLUE, line(palette::SKY), palette::WHITE),
        (&mut widgets.active, palette::BLUE, line(palette::YELLOW), palette::YELLOW),
        (&mut widgets.open, palette::DEEP_BLUE, line(palette::GREY), palette::WHITE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (colour(fill), colour(fill));
        (widget.bg_stroke, widget.fg_stroke) = (edge, line(ink));
        widget.corner_radius = CornerRadius::ZERO;
    }
}
