tables:
  works:
    - [title, artist, made, acquired, restored, width_cm, height_cm, gallery, comment]
    - [Woman with Quinces, Artemisia Valli, 1662, 1921, 1998, 80, 110, Amber Room, I came back to it all afternoon. What struck me was the light on her sleeve. The bench opposite is welcome.]
    - [Night Ferry, Anders Løkke, 1894, 1953, 2011, 150, 90, North Hall, Darker than in the postcards. What struck me was the single red lamp. There is some glare on the glass.]
    - [Salt Flats II, Ximena Quispe, 1971, 1986, 2019, 200, 140, Glass Wing, My children loved it. What struck me was the cracked surface. The label is too small.]
    - [The Net Menders, Anders Løkke, 1902, 1937, 2004, 120, 75, Amber Room, A quiet picture. What struck me was the old man's hands. It hangs rather high.]
  artists:
    - [name, born, died, birthplace, worked_in]
    - [Artemisia Valli, 1629, 1693, Lucca, Naples]
    - [Anders Løkke, 1858, 1931, Skagen, Paris]
    - [Ximena Quispe, 1934, 2012, Oruro, Lima]
  galleries:
    - [name, floor, curator, step_free]
    - [Amber Room, first, Farid Mansour, false]
    - [North Hall, ground, Beatrix Nagy, true]
    - [Glass Wing, second, Tui Ngata, true]
tools:
  catalogue_entry:
    doc: The catalogue entry of an artwork.
    params: {title: str}
    returns: only(find(works, title=title), 'title', 'artist', 'made', 'acquired', 'restored', 'width_cm', 'height_cm', 'gallery')
  artist_biography:
    doc: Life dates and places of an artist.
    params: {artist: str}
    returns: find(artists, name=artist)
  works_by:
    doc: Titles in the collection by an artist.
    params: {artist: str}
    returns: where(works, artist=artist)|map(attribute='title')|list
  gallery_guide:
    doc: Floor, curator and access of a gallery.
    params: {gallery: str}
    returns: find(galleries, name=gallery)
  visitor_comment:
    doc: A visitor's comment card about an artwork.
    params: {title: str}
    returns: find(works, title=title).comment
  rehang:
    doc: Move an artwork to another gallery.
    changes: true
    params: {title: str, gallery: str}
    returns: only(update(find(works, title=title), gallery=find(galleries, name=gallery).name), 'title', 'gallery')
  reserve_tour:
    doc: Reserve a guided tour.
    changes: true
    params: {day: date, people: int, language: en/fr/de/es = en}
    returns: |
      {'reference': 'GT' ~ rand(100, 999), 'meet_at': 'the main stairs'}
scripts:
  - |
    kind: single
    pick w: works
    user: When did the museum get {{w.title}}? || year {{w.title}} entered the collection
    think: I need the year of acquisition, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: I have the year, so I can answer.
    say: The museum acquired {{w.title}} in {{r1.acquired}}.
  - |
    kind: single
    pick a: artists
    user: where was {{a.name}} from originally || For my year 9 homework: birthplace of {{a.name}}?
    think: I need the birthplace, and I have the artist {{a.name}}.
    call: artist_biography(artist=a.name)
    think: I have the birthplace, so I can answer.
    say: {{a.name}} was born in {{r1.birthplace}}.
  - |
    kind: parallel
    pick a, b: works
    user: Which was painted first, {{a.title}} or {{b.title}}? || older picture: {{a.title}} or {{b.title}}
    think: I need the earlier painting, and I have the artworks {{a.title}} and {{b.title}}.
    call: catalogue_entry(title=a.title)
    call: catalogue_entry(title=b.title)
    let w: [r1, r2]|sort(attribute='made')|list
    think: {{w[0].made}} is before {{w[1].made}}, so I can answer.
    say: {{w[0].title}} came first, in {{w[0].made}}; {{w[1].title}} dates from {{w[1].made}}.
  - |
    kind: parallel
    pick a: artists
    user: What do you have by {{a.name}}, and when did the artist die? || {{a.name}}: titles held + year of death
    think: I need the titles held and the year of death, and I have the artist {{a.name}}.
    call: works_by(artist=a.name)
    call: artist_biography(artist=a.name)
    think: I have both, so I can answer.
    say: The museum has {{listed(r1)}}. {{a.name}} died in {{r2.died}}.
  - |
    kind: chain
    pick w: works
    user: Can I get to {{w.title}} without stairs? || is {{w.title}} reachable with a pushchair
    think: I need the access to the artwork's gallery, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: I have the gallery {{r1.gallery}} but still need its access.
    call: gallery_guide(gallery=r1.gallery)
    think: I have the access, so I can answer.
    say: {{'Yes' if r2.step_free else 'No'}}, it hangs in the {{r1.gallery}}, which {{'is' if r2.step_free else 'is not'}} step-free.
  - |
    kind: chain
    user: I've only 20 minutes. Which rooms have the Anders Løkke paintings? || where does each Anders Løkke hang
    think: I need the paintings' galleries, and I have the artist Anders Løkke.
    call: works_by(artist='Anders Løkke')
    think: I have the artworks {{r1[0]}} and {{r1[1]}} but still need their galleries.
    call: catalogue_entry(title=r1[0])
    call: catalogue_entry(title=r1[1])
    think: I have both galleries, so I can answer.
    say: {{r2.title}} is in the {{r2.gallery}}, and {{r3.title}} is in the {{r3.gallery}}.
  - |
    kind: chain
    pick w: works
    user: In which city did the painter of {{w.title}} work? || whoever made {{w.title}}, where was their career
    think: I need the city where the artist worked, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: I have the artist {{r1.artist}} but still need where they worked.
    call: artist_biography(artist=r1.artist)
    think: I have the city, so I can answer.
    say: {{r1.artist}} worked in {{r2.worked_in}}.
  - |
    kind: math
    pick w: works
    user: roughly how old was the artist when they did {{w.title}} || At what age did its painter make {{w.title}}?
    think: I need the year painted and birth year to work out the artist's age at the time, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: I have the artist {{r1.artist}} but still need their birth year.
    call: artist_biography(artist=r1.artist)
    think: The painting is from {{r1.made}} and the birth year is {{r2.born}}, so I must subtract.
    calc: {{r1.made}} - {{r2.born}}
    think: That is the age, so I can answer.
    say: {{r1.artist}} was about {{r3}}.
  - |
    kind: math
    pick w: works
    user: Length of moulding to go right round {{w.title}}? || perimeter of {{w.title}} in cm
    think: I need the width and height to work out the perimeter, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: The width is {{r1.width_cm}} cm and the height {{r1.height_cm}} cm, so I must add them and double that.
    calc: 2 * ({{r1.width_cm}} + {{r1.height_cm}})
    think: That is the perimeter, so I can answer.
    say: It is {{r2}} cm all the way round {{w.title}}.
  - |
    kind: math
    pick a, b: works
    let g: choice(25, 35, 60)
    offer: rehang
    user: If we hung {{a.title}} beside {{b.title}} with a {{g}} cm gap, how much wall would that take? || wall width for {{a.title}} + {{g}}cm gap + {{b.title}}, only planning
    think: I need the widths to work out the total wall width, and I have the artworks {{a.title}} and {{b.title}}.
    call: catalogue_entry(title=a.title)
    call: catalogue_entry(title=b.title)
    think: The widths are {{r1.width_cm}} cm and {{r2.width_cm}} cm, so I must add them and the {{g}} cm gap.
    calc: {{r1.width_cm}} + {{g}} + {{r2.width_cm}}
    think: That is the total, so I can answer.
    say: They would take {{r3}} cm of wall.
  - |
    kind: stateful
    let n: rand(6, 24)
    let d: rand(13, 30)
    pick l: [['French', 'fr'], ['German', 'de'], ['Spanish', 'es']]
    user: Book a tour in {{l[0]}} for {{n}} people on {{d}} September 2027. || {{n}} of us, {{l[0]}}-speaking guide, sept {{d}} 2027. reserve pls
    think: I need to reserve the tour, and I have the day {{d}} September 2027, {{n}} people and the language {{l[0]}}.
    call: reserve_tour(day='2027-09-' ~ d, people=n, language=l[1])
    think: That is done, so I can answer.
    say: Your {{l[0]}} tour for {{n}} is reserved under {{r1.reference}}. Meet at {{r1.meet_at}}.
  - |
    kind: stateful
    pick a: works[1:3]
    pick b: where(works, gallery='Amber Room')
    user: Move {{a.title}} into the same room as {{b.title}}. || rehang {{a.title}} wherever {{b.title}} is
    think: I need the gallery before I can move {{a.title}}, and I have the artwork {{b.title}}.
    call: catalogue_entry(title=b.title)
    think: The gallery is {{r1.gallery}}, so I must move {{a.title}} there.
    call: rehang(title=a.title, gallery=r1.gallery)
    think: That is done, so I can answer.
    say: {{a.title}} now hangs in the {{r2.gallery}} with {{b.title}}.
  - |
    kind: text
    pick w: works
    offer: rehang
    user: What stood out to the visitor who wrote about {{w.title}}? || comment card for {{w.title}}, what impressed them
    think: I need the visitor's comment, and I have the artwork {{w.title}}.
    call: visitor_comment(title=w.title)
    think: I have the comment, so I can answer.
    say: The visitor was struck by {{w.comment.split('struck me was ')[1].split('.')[0]}}.
  - |
    kind: no_tool
    offer: catalogue_entry, artist_biography
    pick q: [['triptych', 'A triptych is an artwork made of three panels, often hinged together.'], ['fresco', 'A fresco is a wall painting made on wet plaster.'], ['still life', 'A still life is a picture of objects such as fruit, flowers or vessels.']]
    user: whats a {{q[0]}} || The guide kept saying "{{q[0]}}". What does it mean?
    think: I need the meaning of {{q[0]}}, which takes no tool.
    say: {{q[1]}}
  - |
    kind: math
    pick w: works
    let m: choice(3,4,4.5)
    offer: rehang
    user: centring {{w.title}} on a {{m}} metre wall. how many cm are left each side
    think: I need the width to work out the space each side, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: The width is {{r1.width_cm}} cm and the wall is {{(m*100)|int}} cm, so I must subtract.
    calc: {{(m*100)|int}} - {{r1.width_cm}}
    think: That is the spare wall, but I still need each side, so I must divide by 2.
    calc: {{r2}} / 2
    think: That is the space each side, so I can answer.
    say: There are {{r3}} cm left on each side.
  - |
    kind: stateful
    pick w: works[:2]
    offer: artist_biography
    user: Glass Wing's repainted so {{w.title}} can go in, do it. who curates there and which floor?
    think: I need to move the artwork and then find the curator and floor, and I have the artwork {{w.title}} and the gallery Glass Wing.
    call: rehang(title=w.title, gallery='Glass Wing')
    think: That is done, but I still need the curator and floor.
    call: gallery_guide(gallery='Glass Wing')
    think: I have the curator and floor, so I can answer.
    say: {{w.title}} is now in the Glass Wing, curated by {{r2.curator}} on the {{r2.floor}} floor.
  - |
    kind: mend
    pick a: [artists[0], artists[2]]
    offer: artist_biography
    user: which room is the {{a.name}} in
    think: I need the gallery, and I have the artwork {{a.name}}.
    wrong: catalogue_entry(title=a.name)
    think: {{a.name}} was not found that way, so it may be an artist.
    call: works_by(artist=a.name)
    think: I have the artwork {{r2[0]}} but still need its gallery.
    call: catalogue_entry(title=r2[0])
    think: I have the gallery, so I can answer.
    say: {{r3.title}} is in the {{r3.gallery}}.
  - |
    kind: ask
    offer: reserve_tour
    user: book a tour for year 8 on 14 May 2027, its the whole class
    think: I need to reserve a tour, and I have the day 14 May 2027 but no number of people, so I must ask.
    say: How many people will be on the tour?
  - |
    kind: math
    pick w: works
    let p: choice(40,60,90)
    offer: gallery_guide
    user: glass is {{p}} a square metre. cost to cover {{w.title}}?
    think: I need the width and height to work out the cost, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: The sides are {{r1.width_cm}} cm and {{r1.height_cm}} cm, so I must multiply and divide by 10000 for square metres.
    calc: {{r1.width_cm}} * {{r1.height_cm}} / 10000
    think: That is the area, but I still need the cost, so I must multiply by {{p}}.
    calc: {{r2}} * {{p}}
    think: That is the cost, so I can answer.
    say: The glass costs {{r3|round(2)}}.
  - |
    kind: math
    pick w: works
    offer: artist_biography
    user: how long had we owned {{w.title}} before it got cleaned up
    think: I need the years acquired and restored to work out the gap, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: It was acquired in {{r1.acquired}} and restored in {{r1.restored}}, so I must subtract.
    calc: {{r1.restored}} - {{r1.acquired}}
    think: That is the gap, so I can answer.
    say: The museum had owned it for {{r2}} years.
  - |
    kind: stateful
    pick a: [artists[0], artists[2]]
    offer: artist_biography
    user: our one picture by {{a.name}} needs to go to North Hall, sort it
    think: I need the title before I can move the artwork, and I have the artist {{a.name}}.
    call: works_by(artist=a.name)
    think: The title is {{r1[0]}}, so I must move it to North Hall.
    call: rehang(title=r1[0], gallery='North Hall')
    think: That is done, so I can answer.
    say: {{r2.title}} now hangs in the North Hall.
  - |
    kind: chain
    pick w: works
    offer: artist_biography
    user: who painted {{w.title}} and who's in charge of the room its in
    think: I need the artist and the gallery's curator, and I have the artwork {{w.title}}.
    call: catalogue_entry(title=w.title)
    think: I have the artist and the gallery {{r1.gallery}} but still need its curator.
    call: gallery_guide(gallery=r1.gallery)
    think: I have the artist and curator, so I can answer.
    say: {{r1.artist}} painted it, and {{r2.curator}} curates the {{r1.gallery}}.
