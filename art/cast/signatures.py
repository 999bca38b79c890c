"""The poses that are one person's own."""

from art.cast import props
from art.cast.paint import tilted
from art.cast.poses import Poses, by
from art.cast.rig import Pose
from art.pixels import grid


def signatures() -> dict[str, Poses]:
    apart = ((0.22, 0), (-0.22, 0))

    spray = grid('..v..... W....v.. ...W...W v....W.. ..v.....')
    rays = grid(
        """
        ......y...... .y.........y. ..y.......y.. ............. ............. yy.........yy .............
        ............. ..y.......y.. .y.........y."""
    ).cropped(0, 1, 20, 20)
    return {
        'harbottle': {
            'telescope': [
                Pose(
                    apart,
                    hands=((0.2, 0.62), (-0.6, -0.6)),
                    hip=(3, 0),
                    lean=4,
                    eyes='wince',
                    laden=False,
                    prop=by('neck', props.TELESCOPE, -5, -6),
                )
            ]
        },
        'qadir': {
            'jar': [
                Pose(
                    apart,
                    hands=((0.2, 0.6), (-0.8, -0.2)),
                    hip=(2, 0),
                    lean=5,
                    mouth='laugh',
                    laden=False,
                    prop=by('far', props.OCTOPUS_JAR, -1, -1),
                )
            ]
        },
        'finch': {
            'concertina': [
                Pose(
                    apart,
                    hands=((-0.1, 0.5), (-0.78, 0.42)),
                    hip=(2, 1),
                    lean=4,
                    marks=by('neck', props.QUAVER, -16, -6),
                ),
                Pose(((0.1, 0), (-0.3, -0.08)), (0, 30), ((-0.3, 0.5), (-0.5, 0.5)), hip=(2, 2), lean=-4, sway=1),
            ]
        },
        'oakes': {
            'sneeze': [
                Pose(
                    apart,
                    hands=((0.2, 0.8), (-0.6, -0.25)),
                    hip=(1, 0),
                    lean=7,
                    tilt=10,
                    eyes='shut',
                    mouth='open',
                    prop=by('far', props.HANKY, -1, -3),
                ),
                Pose(
                    ((0.4, -0.15), (-0.1, 0)),
                    (-30, 0),
                    ((0.4, 0.75), (-0.62, 0.35)),
                    hip=(3, 2),
                    lean=-14,
                    nod=(-2, 3),
                    eyes='wince',
                    mouth='gasp',
                    prop=by('far', props.HANKY, 0, 2),
                    marks=by('mouth', spray, -13, -3),
                ),
            ]
        },
        'dulse': {
            'ladle': [
                Pose(
                    apart,
                    hands=((0.2, 0.55), (-0.9, -0.6)),
                    lean=-5,
                    mouth='open',
                    sway=2,
                    laden=False,
                    prop=by('far', tilted(props.LADLE, -20), -1, -2),
                )
            ]
        },
        'sorrel': {
            'lantern': [Pose(apart, hands=(None, (-0.85, -0.75)), hip=(5, 1), lean=-4, marks=by('far', rays, -7, 2))]
        },
        'quillon': {
            'tea': [
                Pose(
                    apart,
                    hands=((-0.62, 0.1 - 0.35 * sip), None),
                    lean=4 * sip,
                    eyes='shut',
                    mouth='purse' if sip else 'smile',
                    over=by('near', props.TEACUP, 0, -1),
                )
                for sip in (0, 1)
            ],
            'seasick': [
                Pose(
                    ((0.2, 0), (-0.12, 0)),
                    hands=((-0.5, -0.28), (-0.4, 0.55)),
                    hip=(4, 3),
                    lean=-20,
                    nod=(-1, 2),
                    eyes='wince',
                    mouth='wobble',
                    marks=by('neck', props.DROP, -11, -15),
                )
            ],
        },
        'cordelia': {
            'clipboard': [
                Pose(
                    hands=((-0.8, 0.25), (-0.6, 0.45)),
                    nod=(-1, 1),
                    eyes='down',
                    over=by('near', grid('..R .Y. Y..'), -1, -3),
                )
            ]
        },
        'oz': {
            'tinker': [
                Pose(
                    ((-0.55, 0), (-0.62, 0)),
                    (90, 90),
                    ((-0.75, 0.1 + 0.25 * i), (-1.0, 0.1)),
                    hip=(4, 0),
                    seat=0,
                    lean=-8,
                    nod=(-1, 1 - i),
                    mouth='smile' if i else 'purse',
                    prop=by('far', props.GADGET, -1, -1),
                    over=by('near', props.SCREWDRIVER),
                )
                for i in (0, 1)
            ]
        },
        'marit': {
            'tuba': [
                Pose(
                    apart,
                    hands=((-0.85, 0.35), (-0.9, 0.5)),
                    hip=(4, i),
                    lean=4,
                    eyes='shut',
                    mouth='purse',
                    prop=by('mouth', props.tuba(), 0, 1),
                    marks=by('mouth', props.QUAVER, -16, -20) if i else None,
                )
                for i in (0, 1)
            ]
        },
    }
