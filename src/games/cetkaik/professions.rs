//! The kinds of piece, and how each moves.

use crate::base::message::Key;

/// How far a piece goes along an offset.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Exactly the offset. A step of two squares needs the first to be empty.
    Step,
    /// Exactly the offset, over anything between.
    Jump,
    /// Any distance, as far as the first occupied square.
    Ray,
    /// A ray that starts two squares out, whatever stands on the first.
    SkipRay,
    /// A ray that may pass over one piece.
    HopRay,
}

/// (right, forward), as the piece's owner sees it.
pub(super) type Offset = (i8, i8);
pub(super) type Moves = &'static [(Reach, &'static [Offset])];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Profession {
    /// Its letter in the set-up and in hands.
    pub code: char,
    pub name: Key,
    /// What the table of moves says of it.
    pub note: Key,
    pub han: &'static str,
    pub romanised: &'static str,
    pub normal: Moves,
    /// From tam2 hue.
    pub in_field: Moves,
}

const FORWARD: &[Offset] = &[(0, 1)];
const LENGTHWAYS: &[Offset] = &[(0, 1), (0, -1)];
const SIDEWAYS: &[Offset] = &[(1, 0), (-1, 0)];
const STRAIGHT: &[Offset] = &[(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: &[Offset] = &[(1, 1), (1, -1), (-1, 1), (-1, -1)];
const TWO_STRAIGHT: &[Offset] = &[(0, 2), (0, -2), (2, 0), (-2, 0)];
const TWO_DIAGONAL: &[Offset] = &[(2, 2), (2, -2), (-2, 2), (-2, -2)];
pub(super) const ALL_ROUND: Moves = &[(Step, STRAIGHT), (Step, DIAGONAL)];

use Reach::{HopRay, Jump, Ray, SkipRay, Step};

const fn profession(
    code: char,
    [name, note]: [Key; 2],
    han: &'static str,
    romanised: &'static str,
    normal: Moves,
    in_field: Moves,
) -> Profession {
    Profession { code, name, note, han, romanised, normal, in_field }
}

pub(super) static PROFESSIONS: [Profession; 10] = [
    profession(
        'V',
        [Key("piece-v"), Key("move-v")],
        "船",
        "nuak1",
        &[(Ray, FORWARD)],
        &[(Ray, LENGTHWAYS), (Step, SIDEWAYS), (Step, &[(2, 0), (-2, 0)])],
    ),
    profession(
        'P',
        [Key("piece-p"), Key("move-p")],
        "兵",
        "kauk2",
        &[(Step, FORWARD)],
        &[(Step, STRAIGHT), (Step, &[(0, 2)])],
    ),
    profession(
        'A',
        [Key("piece-a"), Key("move-a")],
        "弓",
        "gua2",
        &[(Ray, STRAIGHT)],
        &[(Ray, DIAGONAL)],
    ),
    profession(
        'C',
        [Key("piece-c"), Key("move-c")],
        "車",
        "kaun1",
        &[(Jump, TWO_STRAIGHT)],
        &[(Jump, TWO_DIAGONAL)],
    ),
    profession(
        'T',
        [Key("piece-t"), Key("move-t")],
        "虎",
        "dau2",
        &[(Step, DIAGONAL)],
        &[(Ray, DIAGONAL)],
    ),
    profession(
        'H',
        [Key("piece-h"), Key("move-h")],
        "馬",
        "maun1",
        &[(Jump, TWO_DIAGONAL)],
        &[(SkipRay, DIAGONAL)],
    ),
    profession(
        'O',
        [Key("piece-o"), Key("move-o")],
        "筆",
        "kua2",
        &[(Ray, LENGTHWAYS), (Step, SIDEWAYS)],
        &[(Ray, STRAIGHT)],
    ),
    profession(
        'S',
        [Key("piece-s"), Key("move-s")],
        "巫",
        "tuk2",
        &[(Ray, SIDEWAYS), (Step, LENGTHWAYS)],
        &[(HopRay, STRAIGHT), (HopRay, DIAGONAL)],
    ),
    profession(
        'G',
        [Key("piece-g"), Key("move-g")],
        "将",
        "uai1",
        &[(Step, FORWARD), (Step, SIDEWAYS), (Step, DIAGONAL)],
        ALL_ROUND,
    ),
    profession('K', [Key("piece-k"), Key("move-k")], "王", "io", ALL_ROUND, ALL_ROUND),
];

/// The Tam belongs to neither player, and makes this move twice.
pub(super) static TAM: Profession =
    profession('M', [Key("piece-m"), Key("move-m")], "皇", "tam2", ALL_ROUND, ALL_ROUND);
pub(super) const KING: char = 'K';

/// A piece's colour counts in hands. It does not show who owns the piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shade {
    Red,
    Black,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    /// The Tam has none.
    pub shade: Option<Shade>,
    pub profession: &'static Profession,
}

impl Piece {
    pub const TAM: Self = Self { shade: None, profession: &TAM };

    pub fn new(shade: Shade, code: char) -> Self {
        let profession = PROFESSIONS
            .iter()
            .find(|profession| profession.code == code)
            .expect("the game's tables use known codes");
        Self { shade: Some(shade), profession }
    }

    /// Reads the pieces in the game's tables: `rP` is a red Pawn, `M` the Tam and a dot an empty
    /// square.
    pub fn list(codes: &str) -> impl Iterator<Item = Option<Self>> {
        codes.split_whitespace().map(|code| match code.as_bytes() {
            [shade, code] => Some(Self::new(
                if *shade == b'r' { Shade::Red } else { Shade::Black },
                char::from(*code),
            )),
            b"M" => Some(Self::TAM),
            _ => None,
        })
    }
}
