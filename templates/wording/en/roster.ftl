### What is said about rosters.


## Places

place-file = { $file }
place-sheet = { $file }, sheet { $sheet }
place-own-sheet = sheet { $sheet }
place-rows = { $count ->
        [one] row
       *[other] rows
    } { $rows }
place-column = column { $column }
place-pupil = { $place } { $name }
place-kit = kit { $kit }
    .screen = { $table }
place-class = class { $class }

## Files

not-a-roster = this is { $kind ->
        [pdf] a PDF
        [hwp] a Hangul (.hwp or .hwpx) document
        [document] a word processor's document
        [picture] a picture
       *[archive] a document or an archive, and no workbook
    }, which cannot be read as a roster
    .hint = copy the list into a spreadsheet, and save it as .xlsx or .csv
not-text = this is not a workbook, nor text that can be read
    .hint = save the list as .xlsx or .csv; if it is UTF-16, add --encoding utf-16
    .screen-hint = save the list as .xlsx or .csv
roster-is-web-page = this is a web page or XML, whatever its name
    .hint = open it in a spreadsheet, and save it as .xlsx or .csv
    .screen = this is a web page, whatever its name
roster-empty = it is empty
    .hint = save the class list as .xlsx or .csv, with a row for each pupil
workbook-damaged = the workbook is damaged or cut short
    .hint = open it in a spreadsheet, and save it again as .xlsx or .csv
workbook-encrypted = the workbook is encrypted
    .hint = open it with its password, and save a copy without one as .xlsx or .csv
unzips-too-large = it unzips to more than the limit of { $limit } MB
    .hint = save just the class list, as .xlsx or .csv
too-many-rows = it has more than the limit of { $limit } rows
    .hint = split it into smaller files
too-many-cells = it spans more than the limit of { $limit } million cells
    .hint = copy just the class list to a new workbook, and save it as .xlsx or .csv
too-many-lists = it has more than the limit of { $limit } lists
    .hint = split it into smaller files
row-too-wide = it has more than the limit of { $limit } cells
    .hint = put each name on a line of its own
unclosed-quote = a quotation mark is never closed
    .hint = close it or remove it
unknown-encoding = unknown encoding { $typed }
    .hint = use one such as utf-8, utf-16, cp949 or windows-1252
wrong-encoding = it is not valid { $encoding } text
    .hint = name its encoding with --encoding, such as cp949 or windows-1252, or save it as .xlsx
    .screen-hint = choose another "{ option-encoding }", or save it as .xlsx
letters-lost = it lost its letters when the file was saved
    .hint = save the original again as .xlsx or CSV UTF-8
not-a-report = this JSON does not have the "kits" of a yutkit report (line { $line }, column { $column })
    .hint = start from the output of `yutkit roster --json`
    .screen = this is not a class list, or it is damaged
    .screen-hint = add a class list in its place
report-not-json = this is not valid JSON at line { $line }, column { $column }
    .hint = look for a missing comma or quotation mark
    .screen = this is not a class list, or it is damaged
    .screen-hint = add a class list in its place
file-twice = it is the same as { $other }, and is read only once
    .hint = give each roster once
formula-unsaved = { $count ->
        [one] the formula in { $cell } has no saved value, and is
       *[other] { $count } formulas, the first in { $cell }, have no saved value, and are
    } read as blank
    .hint = open the workbook in a spreadsheet, and save it again

## Sheets and lists

no-such-sheet = there is no sheet { $sheet }
    .hint = give --sheet one of { $sheets }
    .screen-hint = choose another "{ option-sheet }"
sheet-hidden = not read, because it is hidden
sheet-not-chosen = not read, because other sheets were chosen
lists-nobody = left out, because it lists no pupils
no-pupils = there are no pupils or teams in it
    .hint = give a class list with a row for each pupil, saved as .xlsx or .csv
no-names = no column looks like pupils' names
    .hint = give --name-column a letter from A to { $last }, or --team-column all if every column is a team; or save a class list as .xlsx or .csv
    .screen-hint = choose "{ option-name-column }" above the right column
no-row-of-teams = there is no row of team names
    .hint = leave out --team-column all
    .screen-hint = untick "{ option-all-teams }"
not-read = left out, because { $why }
    .hint = if it lists pupils, put the heading "name" above them
not-a-list = left out, because it does not look like a class list
    .hint = if it is one, put the heading "name" above the pupils
not-playing = left out, because its title says that these are staff or parents, or are away
    .hint = if they are playing, change the title
same-people = left out, because the same pupils are in { $other }
other-list-read = left out, because the same pupils are in another list ({ $other })
    .hint = to use this one, give it alone
added-from-repeat = the rest of this list is in another one ({ $other }), so this pupil is added to that
    .hint = delete the row if the pupil is not playing
left-out-only-here = not playing by this list, but seated from another ({ $other })
    .hint = take the pupil off that list too
class-in-two-places = class { $class } is in { $other } too, and the two are read as one
    .hint = if they are two classes, give them different names
caption-taken-for-class = the title { $caption } is read as a class
    .hint = if it is a team, write "Team" before it
numbers-start-again = the numbers start again, and the pupils are still read as one class
    .hint = if another class or team starts here, add a column that names it
gap-in-list = a gap comes before it, and the pupils on both sides are read as one list
    .hint = if another class or team starts here, name each above its pupils, as in "Team 1" or "Class 3A"
classes-from-numbers = the classes are taken from the school numbers
    .hint = if it is one class, add --class-column none
    .screen-hint = if it is one class, tick "{ option-one-class }"
lines-of-several = each holds several names, and all are read as one list of pupils
    .hint = if each line is a team, start it with the team's name and a colon
taken-for-teams = read as the names of teams
    .hint = if they are, put a colon after each; if they are pupils, put the heading "name" above the list
sides-in-one-team = both sides of a match are read as one team
    .hint = give each side a line and a name of its own
split-at-spaces = each word after a team's name is read as one pupil
    .hint = put commas between the names

## Columns

column-role = { $role ->
        [name] names
        [called] names to go by
        [given] given names
        [all-given] given names
        [family] family names
        [mix] mixing teams
        [member] members
        [leader] leaders
        [team] teams
        [table] tables
        [class] classes
        [grade] year groups
        [class-and-number] classes and numbers
        [number] numbers
        [school-number] school numbers
        [colour] colours
        [emblem] emblems
       *[unused] not used
    }
column-headed = its heading says so
column-values = its cells show it
column-asked = it was chosen
column-of-sex = it gives sex or gender
column-counts-up = it counts up
column-of-group = it lists the pupils of one team or class
column-empty = it is empty
column-other = it holds something else
column-guessed = read as the column of names, which is a guess
    .hint = --name-column with its letter confirms that; with another letter it corrects it
    .screen-hint = if that is wrong, choose "{ option-name-column }" above the right column
column-given-names = read as given names, with the family names before them
    .hint = if that is wrong, choose the column with --name-column
    .screen-hint = if that is wrong, choose "{ option-name-column }" above the right column
column-taken-for-team = read as a team, with its pupils below
    .hint = --team-column all confirms that; otherwise choose the names with --name-column
    .screen-hint = if that is wrong, choose "{ option-name-column }" above the right column
column-like-names = it may hold names, and is not used
    .hint = if these are pupils, give its letter to --name-column, or list them with the others
    .screen-hint = if these are pupils, choose "{ option-name-column }" above them, or list them with the others
column-like-groups = it looks like teams or classes, and is not used
    .hint = to use it, give its letter to --team-column or --class-column; if not, give them the word none
    .screen-hint = to use it, choose "{ option-team-column }" or "{ option-class-column }" above it
column-not-names = column { $column } cannot be the names, since its rows say the same
    .hint = choose another; for one roster only, write --name-column FILE=COLUMN
    .screen-hint = choose "{ option-name-column }" above the right column
no-such-column = there is no column { $column }
    .hint = give --{ $role }-column a heading, or a letter from A to { $last }; FILE= before it limits it to one roster
    .screen-hint = choose "{ $role ->
        [team] { option-team-column }
        [class] { option-class-column }
       *[name] { option-name-column }
    }" above the right column
two-columns = both column { $first } and column { $second } could hold the { $role ->
        [team] teams
        [class] classes
       *[name] names
    }
    .hint = say which with --{ $role }-column{ $role ->
        [name] ; if every column is a team, add --team-column all
       *[other] {""}
    }
    .screen-hint = choose "{ $role ->
        [team] { option-team-column }
        [class] { option-class-column }
       *[name] { option-name-column }
    }" above the right column
teams-or-pupils = its lines could be teams with their pupils, or pupils with remarks
    .hint = if they are teams, write "Team" before each; if they are pupils, add --name-column A
    .screen-hint = if they are teams, write "Team" before each; if they are pupils, choose "{ option-name-column }" above them
label-became-date = a spreadsheet made a date of this label; it is read as { $label }
    .hint = if that is wrong, format the column as text and type it again

## Rows

row-headings = the headings
row-above-headings = a title, above the headings
row-names-group = it names those below it
row-label = left out: a title, a total or a note
row-staff = left out: marked as staff
row-vacant = left out: no name
row-continues = part of the row above
row-hidden = left out: hidden in the sheet
    .hint = show it, or clear the filter, to give the pupil a seat
row-struck = left out: struck through
    .hint = take the line off to give the pupil a seat
row-away = left out: marked as absent or gone
    .hint = take the mark off to give the pupil a seat
row-like-staff = left out: it seems to be staff
    .hint = if this person is playing, take off the title or the role
row-no-class = it has no class, and is seated with the class of the pupil beside it
    .hint = fill in the class
row-formula-failed = left out: a formula shows an error or 0
    .hint = mend it in the spreadsheet if a pupil belongs there
row-nameless = left out: the name is missing
    .hint = fill it in to give the pupil a seat
row-unlike = left out: unlike the rest of the list
    .hint = if it is a pupil or a team, write it like the others, under the heading "name"
row-cut = a cell is read only as far as its first { $limit } characters
    .hint = give each pupil a row
row-odd = read as a pupil, though it is unlike the rest
    .hint = delete it if it is no pupil
row-marked = read as a pupil, though column { $column } may say that she or he is not playing
    .hint = delete the row if the pupil is not playing
row-or-remark = read as one pupil, and what follows the name as a remark
    .hint = if that names more pupils, give each a row; if it is a remark, put it in brackets
row-several = one cell is read as several pupils
    .hint = give each pupil a row

## Pupils and teams

no-team-given = { $name } has no team, and is seated in one all the same
    .hint = write the team beside the name, or delete the pupil if she or he is not playing
no-pupils-to-group = without a roster there are no pupils to group
    .hint = add a roster, or leave this out
no-such-pupil = no pupil is called { $name }
    .hint = write the name as the roster has it
cell-private = the { $role } cell looks like a personal number or address
    .hint = check that the right column is read: --name-column, --team-column and --class-column choose them
    .screen-hint = correct the row or leave it out; if many rows are like it, check what is chosen above each column
cell-too-long = the { $role } cell is over the limit of { $limit } characters
    .hint = shorten it, or check that the right column is read
name-unprintable = { $why }, so this pupil gets a line to write on
    .hint = to print the name, give a font that has it with --font
    .screen-hint = write the name by hand
pupil-twice = { $name } is listed twice in this class, and both are kept
    .hint = delete one if it is the same pupil, or else add something that tells them apart
team-of-one = team { $team } has only one pupil
    .hint = check how its name is spelt on this row, and its table if it has one
class-of-one = class { $class } has only one pupil
    .hint = check how its name is spelt on this row
team-like-class = team { $team } has { $count } pupils, as many as a class
    .hint = if it is a class, choose its column with --class-column
    .screen-hint = if it is a class, choose "{ option-class-column }" above its column
team-too-large = team { $team } has more than the limit of { $limit } pupils
    .hint = check that the right column is read as teams, with --team-column
    .screen-hint = choose "{ option-team-column }" above the right column
team-all-absent = everyone in { $team } is absent, so its place is empty
    .hint = move someone there, or delete the absent pupils from the roster to have the teams formed afresh
outvoted = the team's other rows give another { $role }, which is used
    .hint = give each team one { $role }
rows-disagree = an earlier row gives this team another { $role }
    .hint = give each team one { $role }

## Seating

one-player-a-side = { $game } is one player a side
    .hint = leave it out
roster-has-teams = it has no effect on the teams that a roster names
    .hint = to have teams formed, add --team-column none
    .screen-hint = to have teams formed, choose "{ option-unused }" above the column of teams
tables-changed = its tables do not suit this game, so the teams are seated afresh
    .hint = put at most { $seats } teams at a table, and in a game for two, one pupil in a team
nobody-to-play = { $team } has nobody to play, so its board has a blank opponent
    .hint = add a team, or leave out the team column to have teams formed

## What was read

read-counts = { $source }: { $how }; { $classes } { $classes ->
        [one] class
       *[other] classes
    }, { $teams ->
        [0] not divided into teams
        [one] { $teams } team
       *[other] { $teams } teams
    }, { $pupils } { $pupils ->
        [one] pupil
       *[other] pupils
    }
read-column = { $role } in column { $column }
read-layout = { $layout ->
        [across] a column for each team or class
        [kept] names that were saved
        [lines] a typed list
        [report] a yutkit report
       *[list] a row for each pupil or team
    }
read-encoding = { $source } as { $encoding }, which is a guess: if { $name } looks wrong, give --encoding
    .screen = { $source } as { $encoding }, which is a guess: if { $name } looks wrong, choose another "{ option-encoding }"
read-mixed = { $source }: teams are mixed by { $columns }; --mix none turns that off
    .screen = { $source }: teams are mixed by { $columns }
read-left-out = { $source }: { $count } { $count ->
        [one] person is
       *[other] people are
    } left out
nothing-to-mix = there is no column { $column } to mix the teams by
    .hint = give the heading or the letter of a column beside the names, in a list with a row for each pupil
roster-not-kept = nothing was kept of this roster, since it could not be read
    .hint = give its file again
which-pupil = more than one pupil may be { $name }: { $pupils }
    .hint = write the whole name, with CLASS: in front; if two in one class have the same name, tell them apart in the roster
    .screen-hint = write the whole name; if another class has it too, put the class in front, as in 3A: Ann Ash, and if two in one class have it, tell them apart in the roster
apart-needs-two = { $typed } does not name two or more different pupils
    .hint = put commas between their names
cannot-keep-apart = no way was found to keep all these pupils in different teams
    .hint = make smaller teams, or ask for less; a roster's own teams are never changed
apart-at-one-table = { $pupils } are in different teams, but at the same table (table { $table })
    .hint = smaller teams, or fewer at a table, give more tables to choose from
odd-team-spread = one team had no place at the shared kits, so its pupils are spread over the other { $teams }
    .hint = some teams are now larger; to avoid that, allow more teams at a table
third-team = the number of teams is odd, so one table has three, and its game takes longer
    .hint = to avoid that, join two teams or divide one
teams-enlarged = some teams are larger than was asked, so that each of the { $teams } has an opponent
    .hint = to avoid that, allow more teams at a table
shared-kits-rename = the roster's teams stay together, but take the names and colours of the shared kits
    .hint = to keep their own, do not share the kits
row-ticked = seated, as you ticked it
row-unticked = left out, as you unticked it
