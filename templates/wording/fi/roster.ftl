### What is said about rosters.


## Places

place-file = { $file }
place-sheet = { $file }, välilehti { $sheet }
place-own-sheet = välilehti { $sheet }
place-rows = { $count ->
        [one] rivi
       *[other] rivit
    } { $rows }
place-column = sarake { $column }
place-pupil = { $place } { $name }
place-kit = peli { $kit }
    .screen = { $table }
place-class = luokka { $class }

## Files

not-a-roster = tämä on { $kind ->
        [pdf] PDF
        [hwp] Hangul-asiakirja (.hwp tai .hwpx)
        [document] tekstinkäsittelyasiakirja
        [picture] kuva
       *[archive] asiakirja tai pakattu tiedosto
    }, eikä sitä voi lukea oppilaslistana
    .hint = kopioi lista taulukko-ohjelmaan ja tallenna se .xlsx- tai .csv-muodossa
not-text = tämä ei ole työkirja eikä luettavaa tekstiä
    .hint = tallenna lista .xlsx- tai .csv-muodossa; jos se on UTF-16-tekstiä, lisää --encoding utf-16
    .screen-hint = tallenna lista .xlsx- tai .csv-muodossa
roster-is-web-page = tämä on nimestään huolimatta verkkosivu tai XML-tiedosto
    .hint = avaa se taulukko-ohjelmassa ja tallenna .xlsx- tai .csv-muodossa
    .screen = tämä on nimestään huolimatta verkkosivu
roster-empty = tiedosto on tyhjä
    .hint = kirjoita jokainen oppilas omalle rivilleen ja tallenna .xlsx- tai .csv-muodossa
workbook-damaged = työkirja on vioittunut tai vaillinainen
    .hint = avaa se taulukko-ohjelmassa ja tallenna uudelleen .xlsx- tai .csv-muodossa
workbook-encrypted = työkirja on salattu
    .hint = avaa se salasanalla ja tallenna kopio ilman salasanaa .xlsx- tai .csv-muodossa
unzips-too-large = purettu koko ylittää { $limit } Mt:n rajan
    .hint = tallenna pelkkä oppilaslista .xlsx- tai .csv-muodossa
too-many-rows = rivejä on liikaa: raja on { $limit }
    .hint = jaa tiedosto pienempiin osiin
too-many-cells = solujen määrä ylittää { $limit } miljoonan rajan
    .hint = kopioi pelkkä oppilaslista uuteen työkirjaan ja tallenna se .xlsx- tai .csv-muodossa
too-many-lists = listoja on liikaa: raja on { $limit }
    .hint = jaa tiedosto pienempiin osiin
row-too-wide = rivillä on liikaa soluja: raja on { $limit }
    .hint = kirjoita jokainen nimi omalle rivilleen
unclosed-quote = lainausmerkiltä puuttuu pari
    .hint = lisää pari tai poista merkki
unknown-encoding = tuntematon merkistö { $typed }
    .hint = käytä esimerkiksi merkistöä utf-8, utf-16, cp949 tai windows-1252
wrong-encoding = teksti ei ole merkistön { $encoding } mukaista
    .hint = anna merkistö valitsimella --encoding, esimerkiksi windows-1252, tai tallenna .xlsx-muodossa
    .screen-hint = valitse toinen ”{ option-encoding }” tai tallenna .xlsx-muodossa
letters-lost = kirjaimia on kadonnut tallennuksessa
    .hint = tallenna alkuperäinen uudelleen .xlsx- tai CSV UTF-8 -muodossa
not-a-report = tässä JSON-tiedostossa ei ole yutkit-raportin "kits"-osaa (rivi { $line }, sarake { $column })
    .hint = käytä pohjana komennon `yutkit roster --json` tulostetta
    .screen = tämä ei ole oppilaslista, tai se on vioittunut
    .screen-hint = lisää sen tilalle oppilaslista
report-not-json = JSON on virheellinen rivillä { $line }, sarakkeessa { $column }
    .hint = etsi puuttuva pilkku tai lainausmerkki
    .screen = tämä ei ole oppilaslista, tai se on vioittunut
    .screen-hint = lisää sen tilalle oppilaslista
file-twice = sisältö on sama kuin tiedostossa { $other }, joten se luetaan vain kerran
    .hint = anna kukin lista vain kerran
formula-unsaved = { $count ->
        [one] solun { $cell } kaavalla ei ole tallennettua arvoa, joten se luetaan tyhjänä
       *[other] { $count } kaavalla ei ole tallennettua arvoa, joten ne luetaan tyhjinä (ensimmäinen on solussa { $cell })
    }
    .hint = avaa työkirja taulukko-ohjelmassa ja tallenna se uudelleen

## Sheets and lists

no-such-sheet = välilehteä { $sheet } ei ole
    .hint = anna valitsimelle --sheet jokin näistä: { $sheets }
    .screen-hint = valitse toinen ”{ option-sheet }”
sheet-hidden = ei luettu, koska se on piilotettu
sheet-not-chosen = ei luettu, koska valittiin muita välilehtiä
lists-nobody = jätetty pois, koska siinä ei luetella oppilaita
no-pupils = oppilaita tai joukkueita ei löytynyt
    .hint = anna .xlsx- tai .csv-muotoinen lista, jossa jokaisella oppilaalla on oma rivi
no-names = mikään sarake ei näytä sisältävän oppilaiden nimiä
    .hint = anna valitsimelle --name-column kirjain väliltä A–{ $last }; jos jokainen sarake on joukkue, lisää --team-column all; tai tallenna oppilaslista .xlsx- tai .csv-muodossa
    .screen-hint = valitse oikean sarakkeen yltä ”{ option-name-column }”
no-row-of-teams = joukkueiden nimien riviä ei ole
    .hint = jätä pois --team-column all
    .screen-hint = poista valinta ”{ option-all-teams }”
not-read = jätetty pois, koska { $why }
    .hint = jos siinä on oppilaita, kirjoita nimien yläpuolelle otsikko ”nimi”
not-a-list = jätetty pois, koska se ei näytä oppilaslistalta
    .hint = jos se on oppilaslista, kirjoita nimien yläpuolelle otsikko ”nimi”
not-playing = jätetty pois, koska otsikon mukaan listassa on henkilökuntaa, huoltajia tai poissaolijoita
    .hint = jos he pelaavat, muuta otsikkoa
same-people = jätetty pois, koska samat oppilaat ovat toisessa listassa ({ $other })
other-list-read = jätetty pois, koska samat oppilaat ovat toisessa listassa ({ $other })
    .hint = jos haluat käyttää tätä listaa, anna vain se
added-from-repeat = muut tämän listan oppilaat ovat toisessa listassa ({ $other }), joten tämä oppilas lisättiin siihen
    .hint = poista rivi, jos oppilas ei pelaa
left-out-only-here = ei tämän listan mukaan pelaa, mutta sai paikan toisen listan ({ $other }) perusteella
    .hint = poista oppilas myös siitä listasta
class-in-two-places = luokka { $class } on myös toisessa listassa ({ $other }), ja ne tulkitaan samaksi luokaksi
    .hint = jos ne ovat eri luokkia, anna niille eri nimet
caption-taken-for-class = otsikko { $caption } tulkitaan luokan nimeksi
    .hint = jos se on joukkue, kirjoita sen eteen ”Joukkue”
numbers-start-again = numerointi alkaa alusta, mutta oppilaat tulkitaan silti samaksi luokaksi
    .hint = jos tästä alkaa toinen luokka tai joukkue, lisää sarake, jossa se kerrotaan
gap-in-list = edellä on tyhjä rivi, mutta sen molemmin puolin olevat oppilaat luetaan samaan listaan
    .hint = jos tästä alkaa toinen luokka tai joukkue, kirjoita kunkin yläpuolelle esimerkiksi ”Joukkue 1” tai ”Luokka 3A”
classes-from-numbers = luokat päätellään oppilasnumeroista
    .hint = jos luokkia on vain yksi, lisää --class-column none
    .screen-hint = jos luokkia on vain yksi, valitse ”{ option-one-class }”
lines-of-several = rivillä on useita nimiä, ja kaikki luetaan samaan oppilaslistaan
    .hint = jos kukin rivi on joukkue, aloita se joukkueen nimellä ja kaksoispisteellä
taken-for-teams = tulkitaan joukkueiden nimiksi
    .hint = jos ne ovat joukkueita, lisää kunkin perään kaksoispiste; jos oppilaita, kirjoita listan yläpuolelle otsikko ”nimi”
sides-in-one-team = ottelun molemmat puolet luetaan yhdeksi joukkueeksi
    .hint = anna kummallekin puolelle oma rivi ja nimi
split-at-spaces = jokainen sana joukkueen nimen jälkeen tulkitaan yhden oppilaan nimeksi
    .hint = erota nimet pilkuilla

## Columns

column-role = { $role ->
        [name] nimet
        [called] kutsumanimet
        [given] etunimet
        [all-given] etunimet
        [family] sukunimet
        [mix] sekoitusperuste
        [member] jäsenet
        [leader] kapteenit
        [team] joukkueet
        [table] pöydät
        [class] luokat
        [grade] vuosiluokat
        [class-and-number] luokat ja numerot
        [number] numerot
        [school-number] oppilasnumerot
        [colour] värit
        [emblem] tunnukset
       *[unused] ei käytössä
    }
column-headed = otsikon perusteella
column-values = solujen perusteella
column-asked = valittu erikseen
column-of-sex = siinä kerrotaan sukupuoli
column-counts-up = numerot kasvavat järjestyksessä
column-of-group = sen alla luetellaan oppilaat
column-empty = se on tyhjä
column-other = siinä on muuta tietoa
column-guessed = tästä luetaan nimet, mutta se on arvaus
    .hint = vahvista tai korjaa: anna valitsimelle --name-column oikea kirjain
    .screen-hint = jos se on väärin, valitse oikean sarakkeen yltä ”{ option-name-column }”
column-given-names = tästä luetaan etunimet ja edellisestä sarakkeesta sukunimet
    .hint = jos se on väärin, valitse sarake valitsimella --name-column
    .screen-hint = jos se on väärin, valitse oikean sarakkeen yltä ”{ option-name-column }”
column-taken-for-team = tulkitaan joukkueeksi, jonka oppilaat ovat sen alla
    .hint = vahvista se valitsimella --team-column all tai valitse nimet valitsimella --name-column
    .screen-hint = jos se on väärin, valitse oikean sarakkeen yltä ”{ option-name-column }”
column-like-names = saattaa sisältää nimiä, mutta sitä ei käytetä
    .hint = jos ne ovat oppilaita, anna sen kirjain valitsimelle --name-column tai siirrä nimet muiden joukkoon
    .screen-hint = jos ne ovat oppilaita, valitse niiden yltä ”{ option-name-column }” tai siirrä nimet muiden joukkoon
column-like-groups = näyttää joukkueilta tai luokilta, mutta sitä ei käytetä
    .hint = ota se käyttöön antamalla sen kirjain valitsimelle --team-column tai --class-column; arvo none kertoo, ettei niitä ole
    .screen-hint = ota se käyttöön valitsemalla sen yltä ”{ option-team-column }” tai ”{ option-class-column }”
column-not-names = sarake { $column } ei voi olla nimisarake, koska sen arvot toistuvat
    .hint = valitse toinen sarake; kohdista valinta yhteen listaan kirjoittamalla --name-column TIEDOSTO=SARAKE
    .screen-hint = valitse oikean sarakkeen yltä ”{ option-name-column }”
no-such-column = saraketta { $column } ei ole
    .hint = anna valitsimelle --{ $role }-column otsikko tai kirjain väliltä A–{ $last }; alkuun lisätty TIEDOSTO= kohdistaa valinnan yhteen listaan
    .screen-hint = valitse oikean sarakkeen yltä ”{ $role ->
        [team] { option-team-column }
        [class] { option-class-column }
       *[name] { option-name-column }
    }”
two-columns = { $role ->
        [team] joukkueet
        [class] luokat
       *[name] nimet
    } voivat olla joko sarakkeessa { $first } tai sarakkeessa { $second }
    .hint = valitse sarake valitsimella --{ $role }-column{ $role ->
        [name] ; jos jokainen sarake on joukkue, lisää --team-column all
       *[other] {""}
    }
    .screen-hint = valitse oikean sarakkeen yltä ”{ $role ->
        [team] { option-team-column }
        [class] { option-class-column }
       *[name] { option-name-column }
    }”
teams-or-pupils = rivit voivat olla joukkueita oppilaineen tai oppilaita huomautuksineen
    .hint = jos ne ovat joukkueita, kirjoita kunkin eteen ”Joukkue”; jos oppilaita, lisää --name-column A
    .screen-hint = jos ne ovat joukkueita, kirjoita kunkin eteen ”Joukkue”; jos oppilaita, valitse niiden yltä ”{ option-name-column }”
label-became-date = taulukko-ohjelma on muuttanut arvon { $label } päivämääräksi; se luetaan muodossa { $label }
    .hint = jos se on väärin, muotoile sarake tekstiksi ja kirjoita arvo uudelleen

## Rows

row-headings = sarakeotsikot
row-above-headings = otsikko sarakeotsikoiden yläpuolella
row-names-group = alla olevien oppilaiden joukkue tai luokka
row-label = jätetty pois: otsikko, summa tai huomautus
row-staff = jätetty pois: merkitty henkilökunnaksi
row-vacant = jätetty pois: ei nimeä
row-continues = jatkoa edelliselle riville
row-hidden = jätetty pois: rivi on piilotettu
    .hint = jos oppilas pelaa, tuo rivi näkyviin tai poista suodatus
row-struck = jätetty pois: nimi on yliviivattu
    .hint = jos oppilas pelaa, poista yliviivaus
row-away = jätetty pois: merkitty poissaolevaksi tai lähteneeksi
    .hint = jos oppilas pelaa, poista merkintä
row-like-staff = jätetty pois: näyttää kuuluvan henkilökuntaan
    .hint = jos hän pelaa, poista titteli tai rooli
row-no-class = luokka puuttuu, joten oppilas on sijoitettu viereisen oppilaan luokkaan
    .hint = täytä luokka
row-formula-failed = jätetty pois: kaavan tulos on virhe tai nolla
    .hint = jos riville kuuluu oppilas, korjaa kaava taulukko-ohjelmassa
row-nameless = jätetty pois: nimi puuttuu
    .hint = jos oppilas pelaa, lisää nimi
row-unlike = jätetty pois: poikkeaa muusta listasta
    .hint = jos rivillä on oppilas tai joukkue, kirjoita se muiden tapaan otsikon ”nimi” alle
row-cut = solusta luetaan vain ensimmäiset { $limit } merkkiä
    .hint = kirjoita jokainen oppilas omalle rivilleen
row-odd = tulkitaan oppilaaksi, vaikka se poikkeaa muista
    .hint = jos rivillä ei ole oppilasta, poista rivi
row-marked = tulkitaan oppilaaksi, vaikka sarakkeen { $column } merkintä voi tarkoittaa, ettei hän pelaa
    .hint = jos oppilas ei pelaa, poista rivi
row-or-remark = luetaan yhdeksi oppilaaksi, ja nimen jälkeinen osa huomautukseksi
    .hint = jos siinä on muita oppilaita, kirjoita jokainen omalle rivilleen; jos se on huomautus, kirjoita se sulkeisiin
row-several = yhdestä solusta luetaan useita oppilaita
    .hint = kirjoita jokainen oppilas omalle rivilleen

## Pupils and teams

no-team-given = oppilaalla { $name } ei ole joukkuetta, mutta hänet on sijoitettu johonkin
    .hint = kirjoita joukkue nimen viereen tai poista oppilas, jos hän ei pelaa
no-pupils-to-group = ilman oppilaslistaa ei ole ketään jaettavaksi
    .hint = lisää oppilaslista tai jätä tämä pois
no-such-pupil = oppilasta { $name } ei ole
    .hint = kirjoita nimi niin kuin se on listassa
cell-private = { $role ->
        [team] joukkue
        [class] luokka
        [colour] väri
        [emblem] tunnus
       *[name] nimi
    } näyttää henkilötiedolta, kuten puhelinnumerolta tai osoitteelta
    .hint = tarkista, että luetaan oikeaa saraketta: sen voi valita valitsimilla --name-column, --team-column ja --class-column
    .screen-hint = korjaa rivi tai jätä se pois; jos tällaisia rivejä on monta, tarkista sarakkeiden valinnat
cell-too-long = { $role ->
        [team] joukkue
        [class] luokka
        [colour] väri
        [emblem] tunnus
       *[name] nimi
    } ylittää { $limit } merkin rajan
    .hint = lyhennä sitä tai tarkista, että luetaan oikeaa saraketta
name-unprintable = { $why }, joten oppilaan nimen paikalle tulee viiva
    .hint = tulosta nimi antamalla sopiva fontti valitsimella --font
    .screen-hint = kirjoita nimi käsin
pupil-twice = { $name } on luokan listassa kahdesti, ja molemmat pidetään mukana
    .hint = jos kyse on samasta oppilaasta, poista toinen; muuten lisää nimiin jotain erottavaa
team-of-one = joukkueessa { $team } on vain yksi oppilas
    .hint = tarkista tämän rivin joukkueen nimi ja mahdollinen pöytä
class-of-one = luokalla { $class } on vain yksi oppilas
    .hint = tarkista tämän rivin luokan nimi
team-like-class = joukkueessa { $team } on { $count } oppilasta eli kokonaisen luokan verran
    .hint = jos se on luokka, valitse sen sarake valitsimella --class-column
    .screen-hint = jos se on luokka, valitse sarakkeen yltä ”{ option-class-column }”
team-too-large = joukkueen { $team } koko ylittää { $limit } oppilaan rajan
    .hint = valitse oikea joukkuesarake valitsimella --team-column
    .screen-hint = valitse oikean sarakkeen yltä ”{ option-team-column }”
team-all-absent = joukkueen { $team } kaikki jäsenet ovat poissa, joten sen paikka on tyhjä
    .hint = siirrä joku sinne, tai poista poissaolijat listasta, jolloin joukkueet jaetaan uudelleen
outvoted = joukkueen muilla riveillä on eri { $role ->
        [colour] väri
       *[emblem] tunnus
    }, ja sitä käytetään
    .hint = anna kullekin joukkueelle vain yksi
rows-disagree = aiemmalla rivillä tällä joukkueella on eri { $role ->
        [colour] väri
       *[emblem] tunnus
    }
    .hint = anna kullekin joukkueelle vain yksi

## Seating

one-player-a-side = pelissä { $game } kummallakin puolella on yksi pelaaja
    .hint = jätä joukkueen koko antamatta
roster-has-teams = ei vaikuta listassa valmiiksi nimettyihin joukkueisiin
    .hint = jos haluat uuden jaon, lisää --team-column none
    .screen-hint = jos haluat uuden jaon, valitse joukkuesarakkeen yltä ”{ option-unused }”
tables-changed = pöydät eivät sovi tähän peliin, joten joukkueet sijoitetaan uudelleen
    .hint = sijoita pöytään enintään { $seats } joukkuetta ja kaksinpelissä joukkueeseen vain yksi oppilas
nobody-to-play = joukkueella { $team } ei ole vastustajaa, joten vastustajan paikka jää tyhjäksi
    .hint = lisää joukkue tai poista joukkuesarake, jolloin joukkueet jaetaan automaattisesti

## What was read

read-counts = { $source }: { $how }; { $classes } { $classes ->
        [one] luokka
       *[other] luokkaa
    }, { $teams ->
        [0] ei valmiita joukkueita
        [one] { $teams } joukkue
       *[other] { $teams } joukkuetta
    }, { $pupils } { $pupils ->
        [one] oppilas
       *[other] oppilasta
    }
read-column = { $role } sarakkeessa { $column }
read-layout = { $layout ->
        [across] oma sarake kullekin joukkueelle tai luokalle
        [kept] tallennetut nimet
        [lines] riveittäin kirjoitettu lista
        [report] yutkit-raportti
       *[list] oma rivi kullekin oppilaalle tai joukkueelle
    }
read-encoding = { $source }: merkistöksi arvattiin { $encoding }; jos { $name } näyttää väärältä, anna --encoding
    .screen = { $source }: merkistöksi arvattiin { $encoding }; jos { $name } näyttää väärältä, valitse toinen ”{ option-encoding }”
read-mixed = { $source }: joukkueet on sekoitettu ({ $columns }); --mix none estää sen
    .screen = { $source }: joukkueet on sekoitettu ({ $columns })
read-left-out = { $source }: pois jätettiin { $count } { $count ->
        [one] henkilö
       *[other] henkilöä
    }
nothing-to-mix = saraketta { $column } ei ole, joten sen mukaan ei voi sekoittaa
    .hint = anna muun kuin nimisarakkeen otsikko tai kirjain listasta, jossa on rivi kullekin oppilaalle
roster-not-kept = tästä listasta ei ole tallessa mitään, koska sitä ei voitu lukea
    .hint = anna tiedosto uudelleen
which-pupil = { $name } voi olla useampi oppilas: { $pupils }
    .hint = kirjoita koko nimi ja sen eteen LUOKKA:, ja erota saman luokan kaimat toisistaan listassa
    .screen-hint = kirjoita koko nimi ja tarvittaessa sen eteen luokka, esimerkiksi 3A: Aino Aho; jos luokassa on kaksi samannimistä, erota heidät listassa
apart-needs-two = { $typed } ei nimeä vähintään kahta eri oppilasta
    .hint = erota nimet pilkuilla
cannot-keep-apart = kaikkia näitä oppilaita ei saatu eri joukkueisiin
    .hint = pienennä joukkueita tai vähennä toiveita; listan valmiita joukkueita ei muuteta
apart-at-one-table = { $pupils } ovat eri joukkueissa mutta samassa pöydässä (pöytä { $table })
    .hint = pöytiä tulee lisää, jos joukkueet ovat pienempiä tai niitä on pöydässä vähemmän
odd-team-spread = yksi joukkue ei mahtunut yhteisiin peleihin, joten sen oppilaat jaettiin muihin joukkueisiin ({ $teams })
    .hint = osa joukkueista on nyt isompia; sen voi välttää sallimalla pöytään useamman joukkueen
third-team = joukkueita on pariton määrä, joten yhdessä pöydässä on kolme ja sen peli kestää pidempään
    .hint = sen voi välttää yhdistämällä kaksi joukkuetta tai jakamalla yhden
teams-enlarged = osa joukkueista on pyydettyä isompia, jotta jokaisella ({ $teams }) on vastustaja
    .hint = sen voi välttää sallimalla pöytään useamman joukkueen
shared-kits-rename = listan joukkueet pysyvät koossa, mutta saavat yhteisten pelien nimet ja värit
    .hint = omat nimet ja värit säilyvät, jos pelit tehdään joka luokalle erikseen
row-ticked = mukana, koska valitsit sen
row-unticked = jätetty pois, koska poistit valinnan
