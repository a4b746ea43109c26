tools:
  history.ruler_in_year:
    doc: Who ruled a state in a given year.
    params:
      realm: str | Name of the country or empire
      year: int | Negative for BCE
      include_regents: bool = false
    returns: "{'record_id': rand(1000, 9999)}"
  archive.find_documents:
    doc: Search digitised primary sources.
    params:
      subject: str
      types?: {type: array, items: {type: string, enum: [letter, map, photograph, diary, charter]}}
      period?: {type: object, properties: {start_year: {type: integer}, end_year: {type: integer}}}
      language?: str | Three-letter ISO 639-3 code, e.g. ita
    returns: "{'hits': rand(2, 90)}"
  census_population:
    doc: Population of a city at a historical census.
    params:
      place: str | As 'City, Country'
      year: int
      split_by?: age/sex/occupation
    returns: "{'population': rand(40000, 600000)}"
  julian_to_gregorian:
    doc: Convert an Old Style date to the modern calendar.
    params:
      old_date: str | DD/MM/YYYY
      with_weekday: bool = false
    returns: "{'converted': true}"
scripts:
  - |
    kind: single
    let y: rand(200, 480)
    user: Who was on the throne of Macedon in {{y}} BC, counting anyone governing for a child king?
    think: I need the ruler, and I have the realm and year.
    call: history_ruler_in_year(realm='Macedon', year=-y, include_regents=true)
  - |
    kind: single
    user: Find letters and diaries in French about the silk trade, written between 1760 and 1815.
    think: I need the matching letters and diaries, and I have the subject.
    call: archive_find_documents(subject='silk trade', types=['letter', 'diary'], period={'start_year': 1760, 'end_year': 1815}, language='fra')
  - |
    kind: single
    pick c: [['Porto', 'Portugal'], ['Ghent', 'Belgium'], ['Turin', 'Italy']]
    user: What jobs did the people of {{c[0]}} hold according to the 1900 census?
    think: I need the census by line of work, and I have the place and year.
    call: census_population(place=c[0] ~ ', ' ~ c[1], year=1900, split_by='occupation')
  - |
    kind: single
    user: A parish register gives a baptism on March 4th, 1698, Old Style. What is the modern date, and which day of the week was it?
    think: I need the modern date and its weekday, and I have the old date.
    call: julian_to_gregorian(old_date='04/03/1698', with_weekday=true)
  - |
    kind: parallel
    user: How many people lived in Lyon and in Marseille in 1851 and in 1911?
    think: I need both populations in both years, and I have the places and years.
    call: census_population(place='Lyon, France', year=1851)
    call: census_population(place='Lyon, France', year=1911)
    call: census_population(place='Marseille, France', year=1851)
    call: census_population(place='Marseille, France', year=1911)
  - |
    kind: parallel
    user: Name the rulers of Sweden and Poland in 1630, and of Egypt in 1300 BCE.
    think: I need all three rulers, and I have the realms and years.
    call: history_ruler_in_year(realm='Sweden', year=1630)
    call: history_ruler_in_year(realm='Poland', year=1630)
    call: history_ruler_in_year(realm='Egypt', year=-1300)
  - |
    kind: parallel
    user: I want maps of canals up to 1849, and separately photographs of shipyards from the 1920s.
    think: I need the maps and the photographs, and I have the subjects.
    call: archive_find_documents(subject='canals', types=['map'], period={'end_year': 1849})
    call: archive_find_documents(subject='shipyards', types=['photograph'], period={'start_year': 1920, 'end_year': 1929})
  - |
    kind: parallel
    user: A decree is dated 19 November 1741 in the Julian calendar. Convert that, and tell me who ruled Russia that year.
    think: I need the modern date and the ruler, and I have the old date, realm and year.
    call: julian_to_gregorian(old_date='19/11/1741')
    call: history_ruler_in_year(realm='Russia', year=1741)
  - |
    kind: parallel
    user: Get the numbers of men and women in Bergen in 1875, plus any Latin charters on the Hanseatic League.
    think: I need the census and the charters, and I have the place, year and subject.
    call: census_population(place='Bergen, Norway', year=1875, split_by='sex')
    call: archive_find_documents(subject='Hanseatic League', types=['charter'], language='lat')
  - |
    kind: ask
    offer: history_ruler_in_year
    user: Who ruled Denmark when my ancestor emigrated?
    think: I need the ruler, and I have the realm Denmark but no year, so I must ask.
    say: In which year did your ancestor emigrate?
  - |
    kind: no_fit
    offer: census_population
    user: What was the average rent in Vienna in 1890?
    think: I need Vienna's rents in 1890, but no tool fits.
    say: I can't look up historical rents, only population counts.
  - |
    kind: no_fit
    offer: archive_find_documents
    user: How much would my 1790 map of Ceylon fetch at auction?
    think: I need the map's auction value, but no tool fits.
    say: I can't value a map; an auction house could appraise it.
  - |
    kind: no_tool
    offer: history_ruler_in_year
    user: What was the capital of the Byzantine Empire in 1025?
    think: I need the Byzantine capital, which takes no tool.
    say: Its capital was Constantinople, today's Istanbul.
