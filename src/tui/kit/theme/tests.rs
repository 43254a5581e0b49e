use clap::ValueEnum;

use super::colour::contrast;
use super::*;

/// Each ink of a theme with the paper that it is used on.
fn pairs(theme: &Theme) -> Vec<(Colour, Colour)> {
    let mut pairs = Vec::new();
    for theme in [*theme, theme.on_lcd()] {
        let Theme { paper, faint, accent, lit, good, warning, bad, .. } = theme;
        for style in [paper, faint, accent, lit, good, warning, bad].map(|style| paper.patch(style))
        {
            pairs.push((style.fg.unwrap(), style.bg.unwrap()));
        }
    }
    let skin = theme.skin.unwrap();
    pairs.extend([(skin.key_text, skin.key), (skin.print, skin.body)]);
    pairs
}

#[test]
fn every_theme_is_legible_at_every_depth() {
    for &current in ThemeName::value_variants() {
        for depth in [Depth::Sixteen, Depth::Cube, Depth::Full] {
            let least = if current == ThemeName::HighContrast { 6.0 } else { 3.0 };
            for (ink, paper) in pairs(&Themes { current, own: None, depth }.theme()) {
                let ratio = contrast(ink, paper).unwrap_or(least);
                assert!(ratio >= least, "{current:?} {depth:?}: {ink:?} on {paper:?} is {ratio}");
                let is_basic = |colour| matches!(colour, Colour::DEFAULT | Colour([5, 0..16, ..]));
                assert!(depth != Depth::Sixteen || is_basic(ink) && is_basic(paper));
            }
        }
    }
}

#[test]
fn own_colours_that_fall_together_in_sixteen_stay_legible() {
    let mut own = ThemeName::Green.palette();
    *own.named("background").unwrap() = ThemeColour::parse("#000010").unwrap();
    *own.named("text").unwrap() = ThemeColour::parse("#503030").unwrap();
    let themes = Themes { current: ThemeName::Own, own: Some(own), depth: Depth::Sixteen };
    let Style { fg, bg, .. } = themes.theme().paper;
    assert_eq!([fg, bg], [15, 0].map(|number| Some(Colour::numbered(number))));
}

#[test]
fn colours_are_read_in_each_form() {
    let read = |text, depth| ThemeColour::parse(text).map(|colour| colour.at(depth)).ok();
    assert_eq!(read("#FF8700", Depth::Full), Some(Colour::exact(0xff8700)));
    assert_eq!(read("#ff8700", Depth::Cube), Some(Colour::numbered(208)));
    assert_eq!(read("196", Depth::Sixteen), Some(Colour::numbered(9)));
    assert_eq!(read("bright-blue", Depth::Full), Some(Colour::numbered(12)));
    assert_eq!(["#fff", "256", "teal", "#+12345"].map(|text| read(text, Depth::Full)), [None; 4]);
}

#[test]
fn the_depth_follows_the_environment() {
    assert_eq!(Depth::of("1", "truecolor", "xterm-256color"), Depth::None);
    assert_eq!(Depth::of("", "truecolor", "xterm"), Depth::Full);
    assert_eq!(Depth::of("", "", "tmux-256color"), Depth::Cube);
    assert_eq!(Depth::of("", "", "linux"), Depth::Sixteen);
}
