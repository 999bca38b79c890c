"""Hiding places: empty, and with a telltale bit of Wren or the pup showing."""

from art.kit.pieces import use
from art.kit.props.cellars import barrel, cistern, crates, oilskins
from art.kit.props.quarters import screen, sea_chest
from art.kit.props.tower import box_bed
from art.kit.things.fittings import bath, dinghy
from art.kit.things.items import netting
from art.kit.things.machines import hamper, tuba_case
from art.pixels import Art, standing

# Each is anchored under its middle.
PUP_PEEPS = standing("""
    .....55555..... ...55WWW5554... ..5WWW5555454.. .55W5555555444. .5555555555544. 55KKK55555KKK44
    55WKK55555WKK44 55KKK55555KKK44 555555kkk555544 55PWWWWkWWWWP44 555WWW3W3WWW544""").outline('K')
WREN_PEEPS = standing("""
    ..mmm...........mmm.. .mnnmm.........mnnmm. mnmmnmm.mmmmm.mnmmmmm mmmmmmYmnnmmmmYmmmmmm .mmmmYmmmmmmmmmYmmmm.
    ..mmmmmpppppppmmmmm.. .....mpppppppppm..... .....pKKKpppKKKp..... .....pWKWpppWKWp..... .....pWKWpppWKWp.....
    .....ppppppppppo..... .....RpppppppppR.....""").outline('K')
PUP_TAIL = standing("""
    ..........55. .........5544 5555....5544. 44455555444.. 44344444455.. 4444434444455 3333333..3333""").outline('K')
WREN_BOOTS = standing(
    '..po...po. ..po...po. ..po...po. ..po...po. ..po...po. ..Rr...Vv. ..Rr...Vv. ..Rr...Vv. RRRr.VVVv. kkkk.kkkk.'
).outline('K')


def behind(place: Art, hider: Art, x: int, y: int) -> Art:
    return hider.moved(x, y).put(place)


def under_lid(base: Art, lid: Art, y: int) -> tuple[Art, Art]:
    """The pup and Wren, each wearing the lid of something whose lip is at y."""
    pup, wren = (behind(base, hider, 0, y).put(lid, 0, y - 10) for hider in (PUP_PEEPS, WREN_PEEPS))
    return pup, wren


def over(place: Art, x: int, y: int) -> tuple[Art, Art]:
    return behind(place, PUP_PEEPS, x, y), behind(place, WREN_PEEPS, x, y)


def within(place: Art, x: int, y: int) -> tuple[Art, Art]:
    return Art(place.px).put(PUP_PEEPS, x, y), Art(place.px).put(WREN_PEEPS, x, y)


def hiding_place(name: str, empty: Art, pup: Art, wren: Art) -> None:
    for state, art in {'': empty, '-pup': pup, '-wren': wren}.items():
        use(name + state, art)


def netted(place: Art, x: int, y: int) -> Art:
    """The net trails from the pup, who peeps out at (x, y), over the side."""
    drape = Art().poly([(x + 8, y - 6), (x + 14, y - 4), (x + 22, y), (x + 20, y + 14), (x + 6, y + 9), (x, y)], 'R')
    return Art(place.px).put(netting(drape, [(x + 16, y + 9), (x + 12, y - 7)]).outline('K'))


def limed() -> Art:
    """Drained, whitewashed and with the brush left in it."""
    art = cistern().swapped('bBtTcv', 'd7wWWW')
    for x in range(-58, 58, 7):
        art.rect(x, -18, 2, 3 + x * x % 9, 'W')
    return art.line(30, -22, 41, -42, 'q').line(31, -22, 42, -42, 'p').bevel(26, -24, 9, 4, 'opq')


def places() -> None:
    chest = sea_chest()
    trunk, lid = chest.cropped(-20, -11, 40, 11), chest.cropped(-20, -16, 40, 5).moved(0, 12)
    hiding_place('sea-chest', chest, *under_lid(trunk, lid, -11))
    use(
        'sea-chest-open',
        Art().bevel(-13, -25, 26, 12, '123').rect(-11, -23, 22, 9, 'M').rows(-13, -14, 26, 'kKK').put(trunk),
    )
    hiding_place('barrel', barrel(), *under_lid(barrel(), Art().drum(-8, -3, 16, 3, 'opq'), -24))
    hiding_place('crates', crates(), behind(crates(), PUP_PEEPS, 13, -12), behind(crates(), WREN_PEEPS, -5, -31))
    hiding_place('screen', screen(), behind(screen(), PUP_TAIL, 25, 0), behind(screen(), WREN_PEEPS, 0, -43))
    hiding_place('box-bed', box_bed(), *within(box_bed(), 1, -21))
    coats = oilskins().moved(0, 14).put(Art().cols(-1, -46, 46, 'pn').rows(-6, -2, 12, 'pn').cropped(-6, -12, 12, 12))
    hiding_place(
        'oilskins', coats, behind(coats, PUP_TAIL, 13, -1).put(PUP_PEEPS, -10, 0), behind(coats, WREN_BOOTS, -11, 0)
    )
    hiding_place('cistern', cistern(), *within(cistern(), -20, -20))
    use('cistern-netted', netted(within(cistern(), -20, -20)[0], -20, -20))
    use('cistern-limed', limed())
    use('cistern-drained', cistern().swapped('bBtTc', 'k1112'))
    open_hamper = hamper(False).cropped(-20, -24, 40, 24), hamper(False).cropped(-20, -28, 40, 5).moved(0, 24)
    hiding_place('hamper', hamper(False), *under_lid(*open_hamper, -24))
    hiding_place('tuba-case', tuba_case(False), *over(tuba_case(False), 3, -44))
    hiding_place('bath', bath(), *over(bath(), -4, -23))
    use('bath-netted', netted(over(bath(), -4, -23)[0], -4, -23))
    hiding_place('dinghy', dinghy(), *over(dinghy(), 14, -17))


places()
