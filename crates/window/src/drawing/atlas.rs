//! Packs small pictures on to shared textures, so that a whole crowd is one call to the graphics card.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use image::RgbaImage;
use skoolyard_scenery::Canvas;

use super::{anchored, texture};

/// The side of a page. It holds about 200 people, and is uploaded whole each time that it gains one.
const SIDE: u32 = 512;

/// The page that is being filled. Those before it last as long as sprites use them.
#[derive(Default)]
pub struct Atlas(Option<Page>);

struct Page {
    image: Handle<Image>,
    layout: TextureAtlasLayout,
    packer: DynamicTextureAtlasBuilder,
}

impl Atlas {
    /// A sprite of a canvas, anchored at the canvas's (0, 0).
    pub fn add(&mut self, canvas: Canvas, images: &mut Assets<Image>) -> (Sprite, Anchor) {
        anchored(canvas, |picture| {
            if picture.size().max_element() > SIDE / 2 {
                return Sprite::from_image(images.add(picture));
            }
            let sprite = self.0.as_mut().and_then(|page| page.add(&picture, images));
            sprite.or_else(|| self.0.insert(Page::new(images)).add(&picture, images)).unwrap_or_default()
        })
    }
}

impl Page {
    fn new(images: &mut Assets<Image>) -> Self {
        let blank = Image { asset_usage: RenderAssetUsages::all(), ..texture(RgbaImage::new(SIDE, SIDE)) };
        Self {
            layout: TextureAtlasLayout::new_empty(blank.size()),
            packer: DynamicTextureAtlasBuilder::new(blank.size(), 1),
            image: images.add(blank),
        }
    }

    /// Gives nothing if the page is full.
    fn add(&mut self, picture: &Image, images: &mut Assets<Image>) -> Option<Sprite> {
        let index =
            self.packer.add_texture(&mut self.layout, picture, &mut *images.get_mut(&self.image)?).ok()?;
        Some(Sprite {
            image: self.image.clone(),
            rect: Some(self.layout.textures[index].as_rect()),
            ..default()
        })
    }
}
