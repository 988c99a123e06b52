//! Every weight that a reading is scored by, each with its reason.

/// The sum of each weight times its clue, which is a `bool` or a share from 0 to 1.
macro_rules! score {
    ($($weight:ident => $clue:expr,)+) => { 0.0 $(+ $weight * f64::from($clue))+ };
}
pub(super) use score;

macro_rules! weights {
    ($($name:ident $weight:literal $reason:literal)+) => {
        $(#[doc = $reason] pub(crate) const $name: f64 = $weight;)+
    };
}

weights! {
    MARGIN              1.9 "A reading this near the best is a doubt, if it seats people otherwise."

    // A row as headings.
    LEAST_FOR_HEADINGS  4.0 "It takes two clues, since a pupil may be called like a heading."
    LIST_HEADING        3.0 "One cell plainly heads pupils or teams."
    SEVERAL_HEADINGS    1.0 "Another cell is a heading too, or the row is above every pupil."
    MOSTLY_HEADINGS     1.5 "A list whose names are under an unknown word still has other headings."
    SAME_HEADINGS       2.5 "A later list usually repeats some of the headings above."
    OPENS_A_RUN         1.5 "Headings usually follow a gap, a label or a shorter row."
    BESIDE_PEOPLE     -10.0 "A row that has a number first, or as many people as headings, is none."
    ROW_OF_GROUPS      14.0 "A row of labels, mascots or teachers heads a column for each group."

    // Any role of a column.
    HEADED              6.0 "A plain heading is as strong as cells that all bear it out."
    HEADED_OTHERWISE   -8.0 "It takes more than good cells to overrule a heading such as Parent."
    UNFILLED           -5.0 "Every row should have a name, and a team or a class if others do."

    // A column as the names.
    LEAST_FOR_NAMES     0.9 "Below this, the column is not surely names, and nothing is printed."
    HEADED_AS_PUPILS    3.5 "On a form, \"Child's name\" beats \"Your name\", which comes first."
    NAMES_HINTED        3.0 "A form's question has a word for names among other words."
    LIKE_NAMES          4.0 "The clue is -1 if no cell is written like a name, and 1 if all are."
    FULL_NAMES          2.0 "A diagnosis or a topic seldom looks like a given and a family name."
    FIRST_NAMES         1.5 "Lists usually start with the pupil, but that must not decide alone."
    REPEATED_NAMES     -7.0 "Names seldom repeat, though a pupil may have a row for each guardian."
    CONSTANT          -20.0 "One value on every row is never the names, whatever the heading says."
    LISTED_MEMBERS      3.0 "If each row is a team, a cell with several people is its members."
    NAMES_ALONG_A_ROW -10.0 "In a list that lies on its side, the first column holds the headings."
    NOT_PEOPLE         -6.0 "Numbers may be headed as pupils, and streets are written like names."
    NAMES_LIKE_MASCOTS -3.0 "Tigers and Owls are written like names, but are more often teams."

    // Several columns as the names.
    SEVERAL_COLUMNS    -3.0 "A second column of names is more often guardians than more pupils."
    MORE_MEMBERS        6.0 "The others are headed as members, or numbered as under photographs."
    ROW_IS_A_TEAM       6.0 "If each row has a team of its own, its pupils must stand beside it."
    GRID_OF_NAMES       5.5 "Four columns, or three of unequal length, are seldom guardians."
    GROUPS_ACROSS       8.0 "The columns are headed by labels, or a title says that they are teams."

    // A column as the teams or the classes.
    ANY_GROUPING       -2.0 "Most columns are not groups, so each starts just outside the margin."
    STANDS_IN           3.9 "Table is the team where no other column is, and Year is the class."
    GROUPS_HINTED       1.0 "A heading such as Reading group can cause a warning, but no more."
    PLAIN_LABELS        6.0 "Values such as Team 1 or 3-1 say what they are as well as a heading."
    MASCOTS             3.0 "Animals and colours name teams, but also pets and favourites."
    EVEN_GROUPS         1.5 "Groups of nearly equal size are more likely deliberate than chance."
    SHORT_LISTS        -2.5 "A pupil with two medicines after her name looks like a team of two."
    LONG_LISTS          6.0 "A line of three names or more is a team, and not a pupil with remarks."
    LONE_TEAMS         -3.0 "A column that gives teams of one is some detail about each pupil."
    LONE_CLASSES      -14.0 "If most classes have one pupil or a very few, the list is of a club."
    OTHER_LABELS      -12.0 "The cells label the other kind of group, or are words such as girl."
    LABELS_LIKE_PEOPLE -5.0 "Teams are seldom named like people."
    GRADEBOOK          -4.0 "Marks come in several columns of few values, and need not start at 1."
    TICKED             20.0 "Teams ticked in a column each are not read, so they must warn."
    BARE_NUMBERS       -0.2 "Where teams have both numbers and names, the names are printed."

    // A text among the names as a pupil.
    SURELY_A_PUPIL      2.0 "From this score up, the person is seated with no warning."
    PERHAPS_A_PUPIL    -3.0 "Above this, the person is seated. It is low, to miss no child."
    A_NAME              2.0 "The text has the capitals or the syllables of a name."
    NO_NAME            -4.0 "The text cannot be a name, or is one word with more after it."
    LIKE_THE_REST       2.0 "The text is written like most of its column."
    AMID_THE_LIST       3.0 "Titles and footers seldom have pupils both above and below them."
    REGULAR_ROW         4.0 "The row's other cells are filled like those of the other rows."
    LISTED_IN_FULL      8.0 "With a number, a family name or a team, even a known word is a pupil."
    CAPTION           -10.0 "A first line that has more than a name, above a gap, is a title."
    APART              -2.5 "The row is in a short run that blank rows separate from the list."
    ODD_AT_AN_END      -1.0 "It is unlike the rest, and is where a heading or a total would be."
    WORDED             -9.0 "Its words are those of titles. One of two, as in Ann List, only warns."
    ONLY_A_LABEL      -10.0 "The text is only a word such as Total, or the label of a group."

    // An unlikely pupil as a title or a note.
    SURELY_A_NOTE       2.0 "Below this, whatever is left out gets a warning."
    KNOWN_WORDS         2.0 "It has the words of a title or a footer, or is the label of a group."
    STRAY_WORDS         2.0 "It is no name, and a gap, a number or its length sets it off."
    MAY_BE_A_NAME      -4.0 "It is in the list and could be a name, or it has a second team."
}
