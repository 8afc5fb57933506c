"""The sets of fabrics: a palette, and a motif with its ground, ink and accent for each patch from A to g."""

_COTTAGE = {
    "cream": "#f8efdc", "rose": "#d9808a", "blush": "#f0c0b8", "berry": "#a63d4f", "red": "#c5503f", "sage": "#94ac84",
    "moss": "#587550", "mint": "#c3dbc4", "sky": "#a2c3d6", "blue": "#557fa6", "navy": "#32476b", "gold": "#e3b04b",
    "straw": "#f2d892", "plum": "#7b5679", "lilac": "#bba5c8", "teal": "#3f8583", "peach": "#eba375", "bark": "#7d5a44",
}  # fmt: skip
_INDIGO = {
    "cream": "#f3eee0", "night": "#1c2a4d", "indigo": "#2b4277", "denim": "#46679c", "sky": "#8fadd0",
    "mist": "#cbd9e6", "slate": "#5f7488", "rust": "#b0503a", "sand": "#d9c39a", "sea": "#2f6673",
}  # fmt: skip
_ORCHARD = {
    "cream": "#f5e8cc", "oat": "#dcc49a", "gold": "#d99f2e", "pumpkin": "#d2732f", "rust": "#a8452a", "wine": "#722b3a",
    "olive": "#85863c", "pine": "#35553f", "bark": "#66452f", "plum": "#5b3d5c", "teal": "#2f6868", "clay": "#c98d6b",
}  # fmt: skip

SETS = {
    "cottage": (_COTTAGE, """
        polka red cream cream, ditsy navy blush sage, gingham cream moss moss, candy straw peach cream,
        hearts blush berry cream, daisies blue cream gold, ticking cream blue navy, sprigs moss mint straw,
        roses cream rose sage, plaid sage moss cream, pindots plum cream blush, chevron gold cream bark,
        herringbone teal mint sky, ticking rose cream cream, stars navy straw sky, cherries mint red moss,
        paisley berry blush gold, gingham cream red red, trellis sky cream blue, daisies gold cream bark,
        tweed blue cream sky, roses navy rose sage, argyle lilac plum cream, waves teal cream cream,
        plaid red berry straw, ditsy straw red moss, polka sage cream cream, rings peach cream berry,
        gingham cream blue blue, sprigs lilac plum cream, crosses rose cream berry, ditsy moss cream gold,
        roses sky cream teal"""),
    "indigo": (_INDIGO, """
        polka rust cream cream, crosses night cream sky, ticking cream indigo denim, pindots denim cream mist,
        waves night sky sky, rings indigo cream sand, basket denim cream mist, sprigs cream indigo rust,
        daisies night cream rust, chevron mist denim indigo, stars indigo cream sky, herringbone slate mist sky,
        ticking night sky cream, geese indigo cream sky, trellis sea cream sand, waves cream denim denim,
        paisley indigo mist rust, gingham mist indigo indigo, ditsy sky night cream, rings rust cream sand,
        tweed night sky slate, roses mist indigo slate, houndstooth cream night night, waves denim cream cream,
        plaid denim night cream, crosses sand indigo rust, polka indigo mist mist, basket sand indigo denim,
        sprigs night mist sand, candy sky cream indigo, ditsy indigo cream sky, trellis cream denim rust,
        daisies sea cream sand"""),
    "orchard": (_ORCHARD, """
        pindots wine cream gold, houndstooth oat bark bark, gingham cream pumpkin pumpkin, ticking pine oat gold,
        sprigs gold bark rust, plaid rust wine gold, herringbone olive oat cream, cherries cream rust pine,
        roses wine clay olive, tweed teal oat gold, polka pumpkin cream cream, argyle pine olive cream,
        candy oat rust bark, geese bark gold pumpkin, ditsy plum gold olive, sprigs pine oat pumpkin,
        paisley teal gold rust, basket clay cream bark, trellis wine clay gold, daisies rust gold bark,
        tweed oat bark rust, plaid pine teal gold, chevron plum clay gold, herringbone bark clay oat,
        plaid gold rust cream, gingham cream olive olive, stars teal cream gold, rings olive cream wine,
        paisley rust oat pine, crosses bark oat gold, hearts clay wine cream, ditsy cream rust olive,
        roses pine pumpkin olive"""),
}  # fmt: skip
SETS["plain"] = (_COTTAGE, ", ".join(f"solid {name} cream cream" for name in (list(_COTTAGE)[1:] * 2)[:33]))
