### What is said about rosters.


## Places

place-file = { $file }
place-sheet = { $file }, 시트 { $sheet }
place-own-sheet = 시트 { $sheet }
place-rows = { $rows }{ $count ->
       *[other] 행
    }
place-column = { $column }열
place-pupil = { $place } { $name }
place-kit = { $kit }번째 세트
    .screen = { $table }
place-class = 학급 { $class }

## Files

not-a-roster = { $kind ->
        [pdf] PDF
        [hwp] 한글(.hwp, .hwpx) 문서
        [document] 워드 문서
        [picture] 사진
       *[archive] 문서나 압축
    } 파일은 명단으로 읽을 수 없습니다
    .hint = 명단을 엑셀에 붙여 넣고 .xlsx나 .csv로 저장하세요
not-text = 엑셀 파일도, 읽을 수 있는 텍스트도 아닙니다
    .hint = 명단을 .xlsx나 .csv로 저장하세요. UTF-16 파일이면 --encoding utf-16 옵션을 쓰세요
    .screen-hint = 명단을 .xlsx나 .csv로 저장하세요
roster-is-web-page = 파일 이름과 달리 내용이 웹 페이지나 XML입니다
    .hint = 엑셀에서 열고 .xlsx나 .csv로 다시 저장하세요
    .screen = 이름과 달리 웹 페이지입니다
roster-empty = 파일이 비어 있습니다
    .hint = 한 행에 한 명씩 적고 .xlsx나 .csv로 저장하세요
workbook-damaged = 파일이 손상되었거나 중간에 잘렸습니다
    .hint = 엑셀에서 열고 .xlsx나 .csv로 다시 저장하세요
workbook-encrypted = 파일에 암호가 걸려 있습니다
    .hint = 암호를 넣어 연 다음, 암호 없이 .xlsx나 .csv로 저장하세요
unzips-too-large = 압축을 풀면 크기 제한({ $limit } MB)을 넘습니다
    .hint = 명단만 따로 .xlsx나 .csv로 저장하세요
too-many-rows = 행 수 제한({ $limit }행)을 넘습니다
    .hint = 여러 파일로 나누세요
too-many-cells = 셀 수 제한({ $limit }백만 개)을 넘습니다
    .hint = 명단만 새 파일에 붙여 넣고 .xlsx나 .csv로 저장하세요
too-many-lists = 명단 수 제한({ $limit }개)을 넘습니다
    .hint = 여러 파일로 나누세요
row-too-wide = 한 행의 칸 수 제한({ $limit }칸)을 넘습니다
    .hint = 한 줄에 한 명씩 적으세요
unclosed-quote = 따옴표가 닫히지 않았습니다
    .hint = 따옴표를 닫거나 지우세요
unknown-encoding = 알 수 없는 인코딩입니다: { $typed }
    .hint = utf-8, utf-16, cp949, windows-1252 같은 이름을 쓰세요
wrong-encoding = { $encoding } 인코딩으로는 읽을 수 없습니다
    .hint = --encoding 옵션으로 cp949 같은 인코딩을 알려 주거나 .xlsx로 저장하세요
    .screen-hint = ‘{ option-encoding }’에서 다른 것을 고르거나 .xlsx로 저장하세요
letters-lost = 파일을 저장할 때 글자가 깨졌습니다
    .hint = 원본을 .xlsx나 CSV UTF-8로 다시 저장하세요
not-a-report = 이 JSON에는 yutkit 보고서의 "kits" 항목이 없습니다({ $line }번째 줄 { $column }번째 글자)
    .hint = `yutkit roster --json` 명령의 출력을 고쳐서 쓰세요
    .screen = 학급 명단이 아니거나 손상된 파일입니다
    .screen-hint = 이 파일 대신 학급 명단을 넣으세요
report-not-json = { $line }번째 줄 { $column }번째 글자에서 JSON 형식이 틀렸습니다
    .hint = 빠진 쉼표나 따옴표가 있는지 보세요
    .screen = 학급 명단이 아니거나 손상된 파일입니다
    .screen-hint = 이 파일 대신 학급 명단을 넣으세요
file-twice = 앞의 파일({ $other })과 내용이 같아서 한 번만 읽었습니다
    .hint = 명단은 한 번씩만 넣으세요
formula-unsaved = 값이 저장되지 않은 수식 { $count }개를 빈칸으로 읽었습니다(첫 번째는 { $cell } 셀)
    .hint = 엑셀에서 열었다가 다시 저장하세요

## Sheets and lists

no-such-sheet = 그런 시트가 없습니다: { $sheet }
    .hint = --sheet 옵션에 다음 중 하나를 쓰세요: { $sheets }
    .screen-hint = ‘{ option-sheet }’에서 다른 것을 고르세요
sheet-hidden = 숨겨진 시트라서 읽지 않았습니다
sheet-not-chosen = 다른 시트를 골랐으므로 읽지 않았습니다
lists-nobody = 학생 명단이 아니라서 뺐습니다
no-pupils = 학생이나 모둠을 찾지 못했습니다
    .hint = 한 행에 한 명씩 적은 명단을 .xlsx나 .csv로 저장해서 넣으세요
no-names = 학생 이름이 든 열을 찾지 못했습니다
    .hint = --name-column 옵션에 열 문자(A~{ $last })를 쓰세요. 열마다 모둠이 하나씩이면 --team-column all 옵션을 쓰세요. 또는 학급 명단을 .xlsx나 .csv로 저장해서 넣으세요
    .screen-hint = 알맞은 열 위에서 ‘{ option-name-column }’ 항목을 고르세요
no-row-of-teams = 모둠 이름이 적힌 행이 없습니다
    .hint = --team-column all 옵션을 빼세요
    .screen-hint = ‘{ option-all-teams }’의 체크를 푸세요
not-read = 읽지 못해서 뺐습니다({ $why })
    .hint = 학생 명단이면 첫 학생 위에 ‘이름’이라고 적으세요
not-a-list = 학급 명단으로 보이지 않아서 뺐습니다
    .hint = 학급 명단이면 첫 학생 위에 ‘이름’이라고 적으세요
not-playing = 제목으로 보아 교직원, 보호자 또는 결석·전출 학생 명단이라서 뺐습니다
    .hint = 놀이에 참가하는 사람들이면 제목을 바꾸세요
same-people = 같은 학생들이 다른 명단({ $other })에 있어서 뺐습니다
other-list-read = 같은 학생들이 다른 명단({ $other })에도 있어서 이 명단은 뺐습니다
    .hint = 이 명단을 쓰려면 이것만 넣으세요
added-from-repeat = 이 명단의 나머지 학생이 다른 명단({ $other })에 있어서 이 학생도 거기에 넣었습니다
    .hint = 참여하지 않는 학생이면 이 행을 지우세요
left-out-only-here = 이 명단에서는 빠진 학생이지만 다른 명단({ $other })에 있어서 자리를 배정했습니다
    .hint = 참가하지 않는 학생이면 그 명단에서도 지우세요
class-in-two-places = 같은 반({ $class })이 다른 명단({ $other })에도 있어서 한 반으로 합쳤습니다
    .hint = 서로 다른 반이면 반 이름을 다르게 적으세요
caption-taken-for-class = 제목({ $caption })을 반 이름으로 읽었습니다
    .hint = 모둠 이름이면 뒤에 ‘모둠’을 붙이세요
numbers-start-again = 번호가 다시 시작되지만 한 반으로 읽었습니다
    .hint = 여기부터 다른 반이나 모둠이면 ‘반’ 열이나 ‘모둠’ 열을 추가하세요
gap-in-list = 위에 빈 줄이 있지만 앞뒤 학생을 한 명단으로 읽었습니다
    .hint = 여기부터 다른 반이나 모둠이면 각 묶음 위에 ‘1모둠’이나 ‘1반’처럼 적으세요
classes-from-numbers = 학번을 보고 반을 나눴습니다
    .hint = 모두 한 반이면 --class-column none 옵션을 쓰세요
    .screen-hint = 모두 한 반이면 ‘{ option-one-class }’에 체크하세요
lines-of-several = 한 줄에 이름이 여럿이지만 모둠 없는 한 명단으로 읽었습니다
    .hint = 줄마다 모둠이 하나씩이면 앞에 ‘1모둠:’처럼 적으세요
taken-for-teams = 모둠 이름으로 읽었습니다
    .hint = 모둠 이름이 맞으면 뒤에 쌍점(:)을 붙이고, 학생이면 명단 맨 위에 ‘이름’이라고 적으세요
sides-in-one-team = 맞붙는 두 편을 한 모둠으로 읽었습니다
    .hint = 편마다 줄을 나누고 이름을 붙이세요
split-at-spaces = 모둠 이름 뒤의 낱말을 각각 학생 한 명으로 읽었습니다
    .hint = 이름 사이에 쉼표를 넣으세요

## Columns

column-role = { $role ->
        [name] 이름
        [called] 부르는 이름
        [given] 이름
        [all-given] 이름
        [family] 성
        [mix] 고르게 섞을 값
        [member] 모둠원
        [leader] 모둠장
        [team] 모둠
        [table] 탁자
        [class] 반
        [grade] 학년
        [class-and-number] 반과 번호
        [number] 번호
        [school-number] 학번
        [colour] 색
        [emblem] 그림
       *[unused] 쓰지 않음
    }
column-headed = 머리글을 보고 정했습니다
column-values = 내용을 보고 정했습니다
column-asked = 직접 고른 열입니다
column-of-sex = 성별이 적혀 있습니다
column-counts-up = 숫자가 차례로 커집니다
column-of-group = 그 아래에 학생들이 적혀 있습니다
column-empty = 비어 있습니다
column-other = 다른 내용이 들어 있습니다
column-guessed = 이름 열로 추측해서 읽었습니다
    .hint = --name-column 옵션에, 맞으면 이 열의 문자를, 틀렸으면 다른 열의 문자를 쓰세요
    .screen-hint = 틀렸으면 알맞은 열 위에서 ‘{ option-name-column }’ 항목을 고르세요
column-given-names = 앞 열은 성으로, 이 열은 이름으로 읽었습니다
    .hint = 틀렸으면 --name-column 옵션으로 열을 고르세요
    .screen-hint = 틀렸으면 알맞은 열 위에서 ‘{ option-name-column }’ 항목을 고르세요
column-taken-for-team = 맨 위 칸은 모둠 이름으로, 그 아래는 모둠원으로 읽었습니다
    .hint = 맞으면 --team-column all 옵션을, 틀렸으면 --name-column 옵션을 쓰세요
    .screen-hint = 틀렸으면 알맞은 열 위에서 ‘{ option-name-column }’ 항목을 고르세요
column-like-names = 이름이 들어 있는 것 같지만 쓰지 않았습니다
    .hint = 학생 이름이면 --name-column 옵션에 이 열의 문자를 쓰거나 다른 학생들과 같은 열에 적으세요
    .screen-hint = 학생 이름이면 이 열 위에서 ‘{ option-name-column }’ 항목을 고르거나 다른 학생들과 같은 열에 적으세요
column-like-groups = 모둠이나 반처럼 보이지만 쓰지 않았습니다
    .hint = 쓰려면 --team-column 또는 --class-column 옵션에 이 열의 문자를 쓰세요. 그런 열이 없으면 none이라고 쓰세요
    .screen-hint = 쓰려면 이 열 위에서 ‘{ option-team-column }’ 또는 ‘{ option-class-column }’ 항목을 고르세요
column-not-names = { $column }열은 같은 값이 되풀이되어 이름 열일 수 없습니다
    .hint = 다른 열을 고르세요. 파일 하나에만 적용하려면 --name-column 파일=열 형식으로 쓰세요
    .screen-hint = 알맞은 열 위에서 ‘{ option-name-column }’ 항목을 고르세요
no-such-column = 그런 열이 없습니다: { $column }
    .hint = --{ $role }-column 옵션에 머리글이나 열 문자(A~{ $last })를 쓰세요. 앞에 파일 이름과 등호(=)를 붙이면 그 파일에만 적용됩니다
    .screen-hint = 알맞은 열 위에서 ‘{ $role ->
        [team] { option-team-column }
        [class] { option-class-column }
       *[name] { option-name-column }
    }’ 항목을 고르세요
two-columns = { $first }열과 { $second }열 중 어느 쪽이 { $role ->
        [team] 모둠
        [class] 반
       *[name] 이름
    } 열인지 알 수 없습니다
    .hint = --{ $role }-column 옵션으로 열을 고르세요{ $role ->
        [name] . 열마다 모둠이 하나씩이면 --team-column all 옵션을 쓰세요
       *[other] {""}
    }
    .screen-hint = 알맞은 열 위에서 ‘{ $role ->
        [team] { option-team-column }
        [class] { option-class-column }
       *[name] { option-name-column }
    }’ 항목을 고르세요
teams-or-pupils = 줄마다 모둠과 학생이 적힌 것인지, 학생과 메모가 적힌 것인지 알 수 없습니다
    .hint = 모둠이면 이름 뒤에 ‘모둠’을 붙이고, 학생이면 --name-column A 옵션을 붙이세요
    .screen-hint = 모둠이면 이름 뒤에 ‘모둠’을 붙이고, 학생이면 그 열 위에서 ‘{ option-name-column }’ 항목을 고르세요
label-became-date = 엑셀이 날짜로 바꾼 값을 원래대로({ $label }) 읽었습니다
    .hint = 틀렸으면 열 서식을 텍스트로 바꾸고 다시 입력하세요

## Rows

row-headings = 머리글입니다
row-above-headings = 머리글 위의 제목입니다
row-names-group = 아래 학생들의 모둠이나 반 이름입니다
row-label = 제목이나 합계, 메모라서 뺐습니다
row-staff = 교직원이라고 적혀 있어서 뺐습니다
row-vacant = 이름이 없어서 뺐습니다
row-continues = 위 행에 이어지는 행입니다
row-hidden = 숨겨진 행이라서 뺐습니다
    .hint = 참가하는 학생이면 숨기기나 필터를 해제하세요
row-struck = 취소선이 그어져 있어서 뺐습니다
    .hint = 참가하는 학생이면 취소선을 지우세요
row-away = 결석이나 전출로 표시되어 있어서 뺐습니다
    .hint = 참가하는 학생이면 표시를 지우세요
row-like-staff = 교직원으로 보여서 뺐습니다
    .hint = 참가하는 사람이면 호칭이나 직책을 지우세요
row-no-class = 반이 적혀 있지 않아 바로 옆 학생의 반에 넣었습니다
    .hint = 반을 적어 주세요
row-formula-failed = 수식 결과가 오류나 0이라서 뺐습니다
    .hint = 학생이 있어야 할 자리면 엑셀에서 고치세요
row-nameless = 이름 칸만 비어 있어서 뺐습니다
    .hint = 참가하는 학생이면 이름을 적으세요
row-unlike = 다른 행과 모양이 달라서 뺐습니다
    .hint = 학생이나 모둠이면 ‘이름’ 머리글 아래에 다른 행처럼 적으세요
row-cut = 한 칸에서 앞의 { $limit }자까지만 읽었습니다
    .hint = 한 줄에 한 명씩 적으세요
row-odd = 다른 행과 모양이 다르지만 학생으로 읽었습니다
    .hint = 학생이 아니면 지우세요
row-marked = { $column }열의 메모가 참가하지 않는다는 뜻일 수 있지만 자리를 배정했습니다
    .hint = 참가하지 않는 학생이면 그 행을 지우세요
row-or-remark = 학생 한 명으로 읽었고, 이름 뒤는 메모로 보았습니다
    .hint = 다른 학생의 이름이면 한 행에 한 명씩 적고, 메모라면 괄호 안에 적으세요
row-several = 한 칸을 여러 학생으로 읽었습니다
    .hint = 한 행에 한 명씩 적으세요

## Pupils and teams

no-team-given = 모둠이 적혀 있지 않은 학생({ $name })도 모둠에 넣었습니다
    .hint = 모둠을 적어 주거나, 참여하지 않는 학생이면 명단에서 지우세요
no-pupils-to-group = 명단이 없어서 나눌 학생이 없습니다
    .hint = 명단을 넣거나 이 항목을 빼세요
no-such-pupil = 그런 학생이 없습니다: { $name }
    .hint = 명단에 적힌 대로 이름을 쓰세요
cell-private = { $role ->
        [team] 모둠
        [class] 반
        [colour] 색
        [emblem] 그림
       *[name] 이름
    } 칸의 값이 전화번호나 주소 같은 개인 정보로 보입니다
    .hint = 맞는 열을 읽고 있는지 보세요. --name-column, --team-column, --class-column 옵션으로 고를 수 있습니다
    .screen-hint = 이 행을 고치거나 빼세요. 이런 행이 많으면 각 열 위에서 고른 항목을 확인하세요
cell-too-long = { $role ->
        [team] 모둠
        [class] 반
        [colour] 색
        [emblem] 그림
       *[name] 이름
    } 칸이 글자 수 제한({ $limit }자)을 넘습니다
    .hint = 줄여 쓰거나, 맞는 열을 읽고 있는지 보세요
name-unprintable = { $why }. 이 학생의 이름 자리에는 손으로 쓸 밑줄을 넣었습니다
    .hint = 이름을 인쇄하려면 --font 옵션으로 그 글자가 있는 글꼴을 지정하세요
    .screen-hint = 이름을 손으로 적으세요
pupil-twice = 같은 이름({ $name })이 한 반에 두 번 나와서 둘 다 넣었습니다
    .hint = 같은 학생이면 하나를 지우고, 동명이인이면 구별되게 적으세요
team-of-one = 이 모둠({ $team })에는 학생이 한 명뿐입니다
    .hint = 이 행의 모둠 이름과 탁자 번호가 맞는지 보세요
class-of-one = 이 반({ $class })에는 학생이 한 명뿐입니다
    .hint = 이 행의 반 이름이 맞는지 보세요
team-like-class = 이 모둠({ $team })은 { $count }명이라서 반처럼 보입니다
    .hint = 반이면 --class-column 옵션으로 그 열을 고르세요
    .screen-hint = 반이면 그 열 위에서 ‘{ option-class-column }’ 항목을 고르세요
team-too-large = 이 모둠({ $team })은 인원 제한({ $limit }명)을 넘습니다
    .hint = --team-column 옵션으로 모둠 열을 고르세요
    .screen-hint = 알맞은 열 위에서 ‘{ option-team-column }’ 항목을 고르세요
team-all-absent = 이 모둠({ $team })은 모두 결석이라 자리가 비었습니다
    .hint = 다른 학생을 옮겨 앉히거나, 결석생을 명단에서 지워 모둠을 새로 짜세요
outvoted = 같은 모둠의 다른 행과 { $role ->
        [colour] 색
       *[emblem] 그림
    }이 달라서 다른 행에 맞췄습니다
    .hint = 한 모둠에는 하나만 적으세요
rows-disagree = 같은 모둠의 앞 행과 { $role ->
        [colour] 색
       *[emblem] 그림
    }이 다릅니다
    .hint = 한 모둠에는 하나만 적으세요

## Seating

one-player-a-side = 이 놀이({ $game })는 한 편이 한 명입니다
    .hint = 모둠 인원은 정하지 마세요
roster-has-teams = 명단에 이미 정해진 모둠에는 적용되지 않습니다
    .hint = 모둠을 새로 짜려면 --team-column none 옵션을 쓰세요
    .screen-hint = 모둠을 새로 짜려면 모둠 열 위에서 ‘{ option-unused }’을 고르세요
tables-changed = 적힌 탁자 배치가 이 놀이에 맞지 않아서 새로 배치했습니다
    .hint = 한 탁자에는 { $seats }모둠까지 앉히고, 둘이 하는 놀이라면 한 모둠에 한 명만 넣으세요
nobody-to-play = 이 모둠({ $team })은 상대가 없어서 상대 자리를 비워 두었습니다
    .hint = 모둠을 추가하거나, 모둠 열을 빼서 모둠을 자동으로 편성하세요

## What was read

read-counts = { $source }: { $how }. 반 { $classes }개, { $teams ->
        [0] 미리 정한 모둠 없음
       *[other] 모둠 { $teams }개
    }, 학생 { $pupils }명
read-column = { $role } { $column }열
read-layout = { $layout ->
        [across] 열마다 모둠이나 반이 하나씩
        [kept] 저장해 둔 이름
        [lines] 줄마다 적은 명단
        [report] yutkit 보고서
       *[list] 행마다 학생이나 모둠이 하나씩
    }
read-encoding = { $source }: 인코딩을 추측했습니다({ $encoding }). 이 이름({ $name })이 깨져 보이면 --encoding 옵션을 쓰세요
    .screen = { $source }: 인코딩을 추측했습니다({ $encoding }). 이 이름({ $name })이 깨져 보이면 ‘{ option-encoding }’에서 다른 것을 고르세요
read-mixed = { $source }: 모둠을 고르게 섞었습니다({ $columns }). 섞지 않으려면 --mix none 옵션을 쓰세요
    .screen = { $source }: 모둠을 고르게 섞었습니다({ $columns })
read-left-out = { $source }: { $count }명을 뺐습니다
nothing-to-mix = 고르게 섞을 열이 없습니다: { $column }
    .hint = 한 줄에 학생 한 명씩 적힌 명단에서, 이름이 아닌 열의 머리글이나 열 문자를 적으세요
roster-not-kept = 읽을 수 없었던 명단이라 남아 있는 내용이 없습니다
    .hint = 명단 파일을 다시 넣으세요
which-pupil = 이 이름({ $name })에 해당하는 학생이 여럿입니다: { $pupils }
    .hint = ‘학급:이름’처럼 학급을 앞에 붙이고 이름을 다 쓰세요. 한 학급에 같은 이름이 둘이면 명단에서 구별해 적으세요
    .screen-hint = 성명을 다 쓰세요. 다른 반에도 있는 이름이면 ‘3-1: 김가람’처럼 반을 앞에 붙이세요. 한 반에 이름이 같은 학생이 있으면 명단에서 구별해 주세요
apart-needs-two = 서로 다른 학생을 둘 이상 적어야 합니다: { $typed }
    .hint = 이름 사이에 쉼표를 넣으세요
cannot-keep-apart = 이 학생들을 모두 다른 모둠에 넣을 방법을 찾지 못했습니다
    .hint = 모둠 인원을 줄이거나 조건을 줄이세요. 명단에 이미 정해진 모둠은 바꾸지 않습니다
apart-at-one-table = { $pupils }: 모둠은 다르지만 같은 탁자({ $table }번)에 앉습니다
    .hint = 모둠 인원이나 한 탁자의 모둠 수를 줄이면 탁자가 늘어납니다
odd-team-spread = 함께 쓰는 세트에 자리가 없는 한 모둠의 학생을 나머지 { $teams }개 모둠에 나누어 넣었습니다
    .hint = 일부 모둠의 인원이 늘었습니다. 이를 피하려면 탁자당 모둠 수를 늘리세요
third-team = 모둠 수가 홀수여서 한 탁자에 세 모둠이 앉고, 그 탁자는 놀이가 더 오래 걸립니다
    .hint = 이를 피하려면 두 모둠을 합치거나 한 모둠을 나누세요
teams-enlarged = { $teams }개 모둠 모두 상대가 있도록 일부 모둠의 인원을 늘렸습니다
    .hint = 이를 피하려면 탁자당 모둠 수를 늘리세요
shared-kits-rename = 명단의 모둠은 그대로이지만, 이름과 색은 함께 쓰는 세트의 것을 따릅니다
    .hint = 원래 이름과 색을 쓰려면 세트를 학급마다 따로 만드세요
row-ticked = 체크한 대로 넣었습니다
row-unticked = 체크를 푼 대로 뺐습니다
