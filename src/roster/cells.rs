//! What one cell says: a pupil's name, a class, a team, or something that is none of these.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::base::limits;
use crate::base::typed::tidy;

/// Columns further right are not read. Gradebooks are wide, but they begin with the names.
pub(super) const MOST_COLUMNS: usize = 256;
/// Longer than anything that is kept, so cutting a cell here loses nothing but an error's exact
/// count.
const LONGEST_CELL: usize = 2_000;

macro_rules! pattern {
    ($($piece:literal)+) => {{
        static PATTERN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(concat!($($piece),+)).expect("the pattern is valid"));
        &*PATTERN
    }};
}

pub(super) fn clean(cell: &str) -> String {
    let cell = cell.trim();
    // A picture may be long, and some exports guard a value from Excel by writing ="3-1".
    if cell.starts_with("data:") {
        return cell.into();
    }
    let quoted = cell
        .strip_prefix("=\"")
        .or_else(|| cell.strip_prefix('"'))
        .and_then(|inner| inner.strip_suffix('"'));
    let cell = quoted.filter(|inner| !inner.contains('"')).unwrap_or(cell);
    // A Korean keyboard can type full-width digits, and ３반 is 3반.
    let narrow =
        |c: char| if ('０'..='９').contains(&c) { c.nfkc().next().unwrap_or(c) } else { c };
    tidy(&cell.chars().take(LONGEST_CELL).map(narrow).collect::<String>())
}

/// A word as it is compared: in lower case, without spaces or joining signs.
pub(super) fn folded(cell: &str) -> String {
    cell.nfkc()
        .filter(|c| !c.is_whitespace() && !"_-.:*#".contains(*c))
        .flat_map(char::to_lowercase)
        .collect()
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Name {
    /// The name that is printed.
    pub given: String,
    /// Empty unless the roster keeps it apart.
    pub family: String,
}

impl Name {
    /// Reads "학생01", "3번 학생01", "4. Pupil" or "Family, Given".
    pub fn read(cell: &str) -> Self {
        match unnumbered(cell).split_once(',').map(|(family, given)| (family.trim(), given.trim()))
        {
            Some((family, given)) if !given.is_empty() && !given.contains(',') => {
                Self { given: given.into(), family: family.into() }
            }
            _ => Self::whole(unnumbered(cell)),
        }
    }

    pub fn whole(name: &str) -> Self {
        Self { given: name.into(), family: String::new() }
    }
}

/// Without the number or bullet of a list.
pub(super) fn unnumbered(cell: &str) -> &str {
    if !cell.starts_with(|c: char| c.is_ascii_digit() || "(-*•·".contains(c)) {
        return cell;
    }
    pattern!(r"^(\(?\d{1,3}( ?번 ?| ?[.)] ?| - | )|[-*•·] )")
        .find(cell)
        .map_or(cell, |number| &cell[number.end()..])
}

/// Several names in one cell or on one line.
pub(super) fn names(cell: &str) -> Vec<&str> {
    let listed: Vec<&str> = cell
        .split([',', ';', '/', '、', '，', '·'])
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .collect();
    // Korean names have no spaces in them, so spaces alone can separate them.
    let is_korean_name =
        |word: &str| word.chars().take_while(|c| ('가'..='힣').contains(c)).count() >= 2;
    match listed.as_slice() {
        [only] if only.split(' ').all(is_korean_name) => only.split(' ').collect(),
        _ => listed,
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
        && pattern!(r"^\d+([.,]0+|\.|\)| ?번)?$").is_match(cell)
}

/// "4명", "(4 pupils)" and the like.
pub(super) fn is_count(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && pattern!(
            r"(?i)^\(?((총|계|남|여|인원|합계|총원|total)? ?:? ?\d+ ?(명|pupils?|students?|memb"
            r"ers?|oppilasta)[ ,/]*)+\)?$"
        )
        .is_match(cell)
}

/// A total, a footnote or a gradebook's own row.
pub(super) fn is_not_a_pupil(cell: &str) -> bool {
    const ROWS: [&str; 14] = [
        "합계",
        "계",
        "총계",
        "소계",
        "총원",
        "인원",
        "total",
        "totals",
        "yhteensä",
        "pointspossible",
        "student,test",
        "teststudent",
        "classaverage",
        "manualposting",
    ];
    let label = cell.split(':').next().unwrap_or(cell);
    cell.starts_with('※')
        || is_count(cell)
        || ROWS.contains(&folded(label).as_str())
        || label.starts_with("담임")
}

pub(super) fn has_colon(cell: &str) -> bool {
    cell.contains([':', '：'])
}

pub(super) fn mentions_teams(title: &str) -> bool {
    pattern!(r"(?i)모둠|조 ?편성|팀|team|group|ryhm|joukkue").is_match(title)
}

/// The heading of a column of remarks.
pub(super) fn is_remarks(cell: &str) -> bool {
    [
        "비고",
        "메모",
        "note",
        "notes",
        "remark",
        "remarks",
        "comment",
        "comments",
        "huom",
        "huomautus",
    ]
    .contains(&folded(cell).as_str())
}

/// Resident, telephone and account numbers, and mail addresses: never printed, and never quoted.
pub(super) fn is_private(cell: &str) -> bool {
    let could_be = cell.contains('@') || cell.bytes().filter(u8::is_ascii_digit).count() >= 7;
    could_be && pattern!(r"\d{6}[- ]?[\d*]|\d{2,4}-\d{3,4}-\d{4}|\w@\w+\.\w").is_match(cell)
}

/// "1모둠", "모둠 1", "Team A", "호랑이 팀", "Ryhmä 2".
pub(super) fn is_team(cell: &str) -> bool {
    pattern!(
        r"(?i)^(.+(모둠|팀)|(\d+|[a-z]|[가나다라마바사아]) ?(조|편)|(모둠|조|팀) ?\d+|(team|group"
        r"|table|ryhm[äÄ]|joukkue)( .+|\d+)|.+ (team|group|ryhm[äÄ]|joukkue))$"
    )
    .is_match(cell)
}

/// "3-1", "1반", "3학년 1반", "3A", "Class 2".
pub(super) fn is_class(cell: &str) -> bool {
    pattern!(
        r"(?i)^(\d{1,2}-\d{1,2}반?|(\d ?학년 ?)?\d{1,2} ?반|\d{1,2}[a-z]|(class|luokka) \d*\w?)$"
    )
    .is_match(cell)
}

/// A line that introduces a list, or dates it.
pub(super) fn is_title(cell: &str) -> bool {
    cell.starts_with('#')
        || pattern!(
            r"(?i)명단|명렬|명부|학년|편성|학교|\b(class|list|roster|report|export|exported|gene"
            r"rated|pupils|students|teams|groups|luokka)\b|lista|oppilaat|\b20\d\d\b"
        )
        .is_match(cell)
}

/// The class that a title, a sheet or a file is named after.
pub(super) fn class_in_title(title: &str) -> Option<String> {
    if let Some(found) = pattern!(
        r"(?:^|\D)(\d)(?: ?학년[ _]?|-)(\d{1,2}) ?반|(?:^|[^\d-])(\d)-(\d{1,2})(?:$|[^\d-])"
    )
    .captures(title)
    {
        let numbers: Vec<&str> =
            found.iter().skip(1).flatten().map(|number| whole_number(number.as_str())).collect();
        return Some(numbers.join("-"));
    }
    let found = pattern!(r"(?i)(?:^|\D)(\d{1,2} ?반)|\b(?:class|luokka) (\d{1,2}[a-z]?)\b")
        .captures(title)?;
    found.iter().skip(1).flatten().next().map(|class| class.as_str().into())
}

/// The year group in a title such as "2026학년도 3학년 명렬표".
pub(super) fn grade_in_title(title: &str) -> Option<&str> {
    Some(pattern!(r"(?:^|\D)(\d) ?학년(?:$|[^도])").captures(title)?.get(1)?.as_str())
}

/// `1` for a spreadsheet's `1.0` or `01`. Anything else is left as it is.
pub(super) fn whole_number(cell: &str) -> &str {
    if !cell.starts_with(|c: char| c.is_ascii_digit()) {
        return cell;
    }
    pattern!(r"^0*(\d+)([.,]0+)?$")
        .captures(cell)
        .and_then(|found| found.get(1))
        .map_or(cell, |digits| digits.as_str())
}

/// `3-1` for the date that Excel made of it, however that date was then written.
pub(super) fn undated(cell: &str) -> Option<String> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    if cell.len() < 5 || !cell.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let date = pattern!(
        r"(?i)^(?:\d{4}[-./] ?(\d\d?)[-./] ?(\d\d?)\.?(?:[ T][\d:]+)?|(\d\d?)월 ?"
        r"(\d\d?)일|([a-z]{3})-(\d\d?)|(\d\d?)/(\d\d?)/\d{4})$"
    )
    .captures(cell);
    let parts: Vec<&str> = match date {
        Some(found) => found.iter().skip(1).flatten().map(|part| part.as_str()).collect(),
        None => {
            let found = pattern!(r"(?i)^(\d\d?)-([a-z]{3})$").captures(cell)?;
            vec![found.get(2)?.as_str(), found.get(1)?.as_str()]
        }
    };
    let month = parts[0].parse().ok().or_else(|| {
        MONTHS.iter().position(|month| month.eq_ignore_ascii_case(parts[0])).map(|index| index + 1)
    })?;
    Some(format!("{month}-{}", whole_number(parts[1])))
}

/// Sorts "Team 10" after "Team 2".
pub(super) fn natural_key(name: &str) -> Vec<(u64, String)> {
    let characters: Vec<char> = name.chars().collect();
    let runs =
        characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        run.parse()
            .map_or_else(|_| (u64::MAX, run.to_lowercase()), |number| (number, String::new()))
    })
    .collect()
}

/// Whether a cell from a kept column is safe to show. A long one may be an address in the wrong
/// column.
pub(super) fn is_quotable(cell: &str) -> bool {
    cell.chars().count() <= limits::NAME_CHARS && !is_private(cell)
}
