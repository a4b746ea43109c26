tables:
  diary:
    - [id, note, season]
    - [41, The first swifts are back., spring]
    - [42, The pond has frozen over., winter]
  gardens:
    - [name, look, blooms, visitors, closes]
    - [Rose Walk, in full flower, 340, 120, '19:00']
    - [Fern Dell, damp and shady, 12, 35, '17:30']
    - [Herb Square, newly dug, 58, 64, '18:00']
  sites:
    - [name, ground, hectares]
    - [North Meadow, boggy, 4.5]
    - [Kite Hill, dry and firm, 2.25]
tools:
  add_entry:
    doc: Start a new entry in the nature diary.
    changes: true
    params:
      note: str | what was seen
    returns: add(diary, id=rand(43, 990), note=note, season='autumn')
  get_entry:
    doc: Look up a diary entry by its number.
    params: {entry_id: int}
    returns: find(diary, id=entry_id)
  get_garden:
    doc: How a garden is doing.
    params: {name: str}
    returns: find(gardens, name=name)
  site_details:
    doc: The ground and size of a site.
    params: {site: str}
    returns: find(sites, name=site)
  to_acres:
    doc: Convert hectares to acres.
    params: {hectares: float}
    returns: round(hectares * 2.471, 1)
scripts:
  - |
    kind: handbook
    offer: get_entry
    system: You help park visitors. Tell them the number of each entry that you add. || You keep the wardens' diary. After making an entry, quote its number.
    user: A heron has nested on the island. Please add an entry. || heron nesting on the island, can you start an entry
    think: I need to add an entry, and I have the note.
    call: add_entry(note='A heron has nested on the island.')
    think: That is done, so I can answer.
    say: The heron is in entry {{r1.id}}.
  - |
    kind: handbook
    offer: get_entry, get_garden
    system: You work for the parks office. Whenever you open an entry, the visitor must get its id.
    user: The cherry trees came out today. Open an entry, please. || We saw the cherries in blossom. Please make an entry.
    think: I need to open an entry, and I have the note.
    call: add_entry(note='The cherry trees are in blossom.')
    think: That is done, so I can answer.
    say: I made an entry about the blossom, and its id is {{r1.id}}.
  - |
    kind: handbook
    offer: get_entry
    system: Be brief. Read out old entries on request, and give people the number of each new one.
    user: My son spotted a fox cub. Make an entry. || We just saw a fox cub! One for the diary.
    think: I need to make an entry, and I have the note.
    call: add_entry(note='A fox cub was seen.')
    think: That is done, so I can answer.
    say: The fox cub is entry number {{r1.id}}.
  - |
    kind: handbook
    offer: get_entry
    user: There are bats by the bandstand. Start an entry for me. || bats at the bandstand. new entry pls
    think: I need to start an entry, and I have the note.
    call: add_entry(note='There are bats by the bandstand.')
    think: That is done, so I can answer.
    say: That is entry {{r1.id}}.
  - |
    kind: handbook
    offer: add_entry
    pick e: diary
    system: You help park visitors. Tell them the number of each entry that you add.
    user: Which season is entry {{e.id}} from? || what time of year was no. {{e.id}}
    think: I need the entry's season, and I have the entry {{e.id}}.
    call: get_entry(entry_id=e.id)
    think: I have the season, so I can answer.
    say: Entry {{e.id}} is from {{r1.season}}.
  - |
    kind: handbook
    offer: add_entry, get_entry
    user: I'd like to add an entry. || Please start an entry for me.
    think: I need to add an entry, but I have no note, so I must ask.
    say: What did you see?
  - |
    kind: handbook
    pick g: gardens
    offer: site_details
    user: What is {{g.name}} like just now? || How will {{g.name}} be if I come today?
    think: I need how it is doing, and I have the garden {{g.name}}.
    call: get_garden(name=g.name)
    think: I have its look and its blooms, so I can answer.
    say: {{g.name}} is {{r1.look}}, with {{r1.blooms}} blooms, and it closes at {{r1.closes}}.
  - |
    kind: handbook
    pick s: sites
    offer: get_garden
    user: What will the going be at {{s.name}}? || how's {{s.name}}
    think: I need how it is, and I have the site {{s.name}}.
    call: site_details(site=s.name)
    think: I have its ground and its size, so I can answer.
    say: {{s.name}} is {{r1.ground}}, over its {{r1.hectares}} hectares.
  - |
    kind: handbook
    let n: rand(1, 4)
    offer: site_details, get_garden, add_entry
    user: Convert {{n}} hectares to acres, then add a line on what would fit on that. || {{n}} hectares in acres? Then write a short note about what one could do with the space.
    think: I need the acres and then a note, and I have the hectares.
    call: to_acres(hectares=n)
    think: I have the acres and can write the note myself, so I can answer.
    say: That is {{r1}} acres, enough for a small orchard and a vegetable patch, with room left for a pony.
  - |
    kind: handbook
    pick s: sites
    offer: get_garden, add_entry
    user: Check the ground at {{s.name}}, then write me a quick note on footwear.
    think: I need the ground and then a note, and I have the site {{s.name}}.
    call: site_details(site=s.name)
    think: I have the ground and can write the note myself, so I can answer.
    say: {{s.name}} is {{r1.ground}}, so {{'take rubber boots' if r1.ground == 'boggy' else 'trainers will do'}}.
