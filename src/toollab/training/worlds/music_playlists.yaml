tables:
  tracks:
    - [title, artist, album, seconds, bpm, plays, skips]
    - [Paper Lanterns, Yuna Seo, Night Market, 214, 96, 342, 18]
    - [Cobalt, The Marrow Kings, Rust Belt Hymns, 187, 148, 127, 41]
    - [Maré Alta, João Tavares, Salgado, 263, 84, 508, 9]
    - [Slow Orbit, Nkechi, Perigee, 305, 112, 76, 23]
  artists:
    - [name, country, genre, label, monthly_listeners, followers]
    - [Yuna Seo, South Korea, dream pop, Moth Records, 412000, 58300]
    - [The Marrow Kings, Canada, garage rock, Tin Roof, 93000, 21700]
    - [João Tavares, Portugal, fado, Azulejo, 158000, 34900]
    - [Nkechi, Nigeria, ambient soul, Low Tide, 276000, 47100]
  playlists:
    - [name, curator, tracks, public, blurb, purpose]
    - [Late Shift, Ottilie, [Slow Orbit, Paper Lanterns], true, Made for driving home after work. Nothing loud. I swap songs monthly., driving home after work]
    - [Hill Sprints, Bashir, [Cobalt, Slow Orbit], false, For interval training. Go hard on the first song and recover on the next. Do not shuffle., interval training]
    - [Balcony, Ximena, [Maré Alta, Paper Lanterns], true, Songs for watering plants. My grandmother chose the opener. Best played quietly., watering plants]
tools:
  now_playing:
    doc: Title of the track that is playing.
    returns: choice('Paper Lanterns', 'Cobalt', 'Maré Alta', 'Slow Orbit')
  track_info:
    doc: Metadata and listening counts for a track.
    params: {title: str}
    returns: find(tracks, title=title)
  artist_info:
    doc: Profile of a performer.
    params: {name: str}
    returns: find(artists, name=name)
  playlist_tracks:
    doc: The track titles in a playlist, in order.
    params: {playlist: str}
    returns: find(playlists, name=playlist).tracks
  playlist_about:
    doc: The curator and description of a playlist, without its tracks.
    params: {playlist: str}
    returns: only(find(playlists, name=playlist), 'name', 'curator', 'blurb')
  create_playlist:
    doc: Make a new playlist.
    changes: true
    params:
      name: str
      titles: str[] | Tracks to start with
      public: bool = false
    returns: only(add(playlists, name=name, curator='me', tracks=titles, public=public, blurb='', purpose=''), 'name', 'tracks', 'public')
  append_track:
    doc: Add a track to the end of an existing playlist.
    changes: true
    params: {playlist: str, title: str}
    returns: |
      'Added ' ~ title ~ ' to ' ~ update(find(playlists, name=playlist), tracks=find(playlists, name=playlist).tracks + [title]).name ~ '.'
scripts:
  - |
    kind: chain
    user: what country is this artist from || Love what's playing right now. Where is the performer from?
    think: I need the country of the artist now playing.
    call: now_playing()
    think: I have the track {{r1}} but still need its artist's country.
    call: track_info(title=r1)
    think: I have the artist {{r2.artist}} but still need their country.
    call: artist_info(name=r2.artist)
    think: I have the country, so I can answer.
    say: {{r1}} is by {{r2.artist}}, from {{r3.country}}.
  - |
    kind: math
    pick p: playlists
    user: How long is my {{p.name}} playlist in minutes, to one decimal? || playlist {{p.name}} runtime in mins, 1dp
    think: I need the tracks' lengths to work out the running time, and I have the playlist {{p.name}}.
    call: playlist_tracks(playlist=p.name)
    think: I have the tracks {{r1[0]}} and {{r1[1]}} but still need their lengths.
    call: track_info(title=r1[0])
    call: track_info(title=r1[1])
    think: The lengths are {{r2.seconds}} and {{r3.seconds}} seconds and a minute is 60, so I must add them and divide by 60.
    calc: ({{r2.seconds}} + {{r3.seconds}}) / 60
    think: That is the total, so I can answer.
    say: {{p.name}} runs for {{'%.1f'|format(r4)}} minutes.
  - |
    kind: single
    pick t: tracks
    user: how many times have i skipped {{t.title}} || Be honest, how often did I skip the song {{t.title}}?
    think: I need the skip count, and I have the track {{t.title}}.
    call: track_info(title=t.title)
    think: I have the count, so I can answer.
    say: You have skipped {{t.title}} {{r1.skips}} times.
  - |
    kind: parallel
    pick a, b, c, d: tracks
    user: bpm for {{a.title}}, {{b.title}}, {{c.title}} and {{d.title}} || I'm mixing at 9 and need tempos: {{a.title}} / {{b.title}} / {{c.title}} / {{d.title}}
    think: I need the tempos, and I have the four tracks.
    call: track_info(title=a.title)
    call: track_info(title=b.title)
    call: track_info(title=c.title)
    call: track_info(title=d.title)
    think: I have all four tempos, so I can answer.
    say: {{a.title}} is {{r1.bpm}} BPM, {{b.title}} {{r2.bpm}}, {{c.title}} {{r3.bpm}} and {{d.title}} {{r4.bpm}}.
  - |
    kind: parallel
    pick a, b: artists
    user: who has fewer followers, {{a.name}} or {{b.name}} || Of {{a.name}} and {{b.name}}, who has the smaller follower count?
    think: I need the one with fewer followers, and I have the artists {{a.name}} and {{b.name}}.
    call: artist_info(name=a.name)
    call: artist_info(name=b.name)
    let w: [r1, r2]|sort(attribute='followers')
    think: {{w[0].followers}} is less than {{w[1].followers}}, so I can answer.
    say: {{w[0].name}}, with {{w[0].followers}} followers against {{w[1].followers}} for {{w[1].name}}.
  - |
    kind: chain
    pick t: tracks
    user: which label is the act behind {{t.title}} signed to || I want to license the song {{t.title}}. What's its artist's record label?
    think: I need the artist's label, and I have the track {{t.title}}.
    call: track_info(title=t.title)
    think: I have the artist {{r1.artist}} but still need their label.
    call: artist_info(name=r1.artist)
    think: I have the label, so I can answer.
    say: {{t.title}} is by {{r1.artist}}, signed to {{r2.label}}.
  - |
    kind: chain
    pick p: playlists
    pick i: [[0, 'first'], [-1, 'last']]
    user: What album is the {{i[1]}} song on {{p.name}} from? || {{i[1]}} track of playlist {{p.name}}, which album
    think: I need the {{i[1]}} track's album, and I have the playlist {{p.name}}.
    call: playlist_tracks(playlist=p.name)
    think: I have the track {{r1[i[0]]}} but still need its album.
    call: track_info(title=r1[i[0]])
    think: I have the album, so I can answer.
    say: The {{i[1]}} track, {{r2.title}}, is from {{r2.album}}.
  - |
    kind: chain
    pick p: playlists
    user: stick this song on {{p.name}} || Add whatever is playing to my {{p.name}} playlist.
    think: I need the song now playing before I can add it, and I have the playlist {{p.name}}.
    call: now_playing()
    think: The track is {{r1}}, so I must add it to {{p.name}}.
    call: append_track(playlist=p.name, title=r1)
    think: That is done, so I can answer.
    say: I added {{r1}} to {{p.name}}.
  - |
    kind: stateful
    pick a, b: tracks
    let n: choice('Road Trip', 'Sunday Paint', 'Focus Two')
    user: New playlist "{{n}}" with {{a.title}} and {{b.title}}, visible to everyone. || make a public list called {{n}}: {{a.title}}, {{b.title}}
    think: I need to create the playlist, and I have the name {{n}} and the tracks {{a.title}} and {{b.title}}.
    call: create_playlist(name=n, titles=[a.title, b.title], public=true)
    think: That is done, so I can answer.
    say: I created the public playlist {{r1.name}} with {{listed(r1.tracks)}}.
  - |
    kind: stateful
    pick p: [playlists[0], playlists[2]]
    user: add Cobalt to {{p.name}} then read me the list || Put Cobalt on {{p.name}} and tell me what's on it afterwards.
    think: I need to add Cobalt and then list the tracks, and I have the playlist {{p.name}}.
    call: append_track(playlist=p.name, title='Cobalt')
    think: That is done, but I still need the track list.
    call: playlist_tracks(playlist=p.name)
    think: I have the list, so I can answer.
    say: I added Cobalt, and {{p.name}} now holds {{listed(r2)}}.
  - |
    kind: math
    pick a, b: artists
    user: Average monthly listeners of {{a.name}} and {{b.name}}? || mean of the monthly listeners for {{a.name}} + {{b.name}}
    think: I need both listener counts to work out the average monthly listeners, and I have the artists {{a.name}} and {{b.name}}.
    call: artist_info(name=a.name)
    call: artist_info(name=b.name)
    think: The counts are {{r1.monthly_listeners}} and {{r2.monthly_listeners}} listeners, so I must add them and divide by 2.
    calc: ({{r1.monthly_listeners}} + {{r2.monthly_listeners}}) / 2
    think: That is the average, so I can answer.
    say: They average {{r3|int}} monthly listeners.
  - |
    kind: text
    pick p: playlists
    offer: append_track
    user: what's the {{p.name}} playlist meant for || Going by its description, why was {{p.name}} put together?
    think: I need the purpose from the description, and I have the playlist {{p.name}}.
    call: playlist_about(playlist=p.name)
    think: I have the description, so I can answer.
    say: {{r1.curator}} made {{p.name}} for {{p.purpose}}.
  - |
    kind: no_tool
    offer: track_info
    user: what does bpm even stand for || In music, what is BPM?
    think: I need the meaning of BPM, which takes no tool.
    say: BPM stands for beats per minute, the measure of a song's tempo.
  - |
    kind: follow_up
    pick a, b: tracks
    user: who did {{a.title}} || Who's the song {{a.title}} by?
    think: I need the artist, and I have the track {{a.title}}.
    call: track_info(title=a.title)
    think: I have the artist, so I can answer.
    say: {{a.title}} is by {{r1.artist}}.
    user: what genre are they || And what kind of music do they make?
    think: I need the genre, and I have the artist {{r1.artist}}.
    call: artist_info(name=r1.artist)
    think: I have the genre, so I can answer.
    say: The genre of {{r2.name}} is {{r2.genre}}.
    user: how long was the song again || Length of that track?
    think: I have the length already, so I can answer.
    say: {{a.title}} is {{r1.seconds}} seconds long.
  - |
    kind: math
    pick t: tracks
    user: how many hours of my life have gone on the song {{t.title}}, if every play was the whole thing
    think: I need the length and plays to work out the hours, and I have the track {{t.title}}.
    call: track_info(title=t.title)
    think: The length is {{r1.seconds}} seconds and the plays are {{r1.plays}}, so I must multiply.
    calc: {{r1.seconds}} * {{r1.plays}}
    think: That is the seconds, but I still need hours, so I must divide by 3600.
    calc: {{r2}} / 3600
    think: That is the hours, so I can answer.
    say: About {{r3|round(1)}} hours.
  - |
    kind: math
    pick t: tracks
    user: My stage slot is six minutes. Seconds left for chat after the track {{t.title}}?
    think: I need the length to work out the time left, and I have the track {{t.title}}.
    call: track_info(title=t.title)
    think: The length is {{r1.seconds}} seconds and six minutes are 360, so I must subtract.
    calc: 360 - {{r1.seconds}}
    think: That is the time left, so I can answer.
    say: You have {{r2}} seconds left.
  - |
    kind: math
    pick t: tracks
    user: how many followers short of 100k is whoever sings {{t.title}}
    think: I need the artist's followers to work out the shortfall, and I have the track {{t.title}}.
    call: track_info(title=t.title)
    think: I have the artist {{r1.artist}} but still need their followers.
    call: artist_info(name=r1.artist)
    think: The followers are {{r2.followers}}, so I must take them from 100000.
    calc: 100000 - {{r2.followers}}
    think: That is the shortfall, so I can answer.
    say: {{r1.artist}} is {{r3}} followers short.
  - |
    kind: stateful
    pick p: playlists
    offer: playlist_about
    user: make a list called Spare with the same songs as {{p.name}}
    think: I need the tracks before I can create the copy, and I have the playlist {{p.name}}.
    call: playlist_tracks(playlist=p.name)
    think: The tracks are {{listed(r1)}}, so I must create Spare with them.
    call: create_playlist(name='Spare', titles=r1)
    think: That is done, so I can answer.
    say: I created Spare with {{listed(r1)}}.
  - |
    kind: stateful
    user: Cobalt belongs on Balcony and Maré Alta on Late Shift, do it. whats on each then
    think: I need to add Cobalt and Maré Alta and then list the tracks, and I have the playlists Balcony and Late Shift.
    call: append_track(playlist='Balcony', title='Cobalt')
    call: append_track(playlist='Late Shift', title='Maré Alta')
    think: That is done, but I still need both track lists.
    call: playlist_tracks(playlist='Balcony')
    call: playlist_tracks(playlist='Late Shift')
    think: I have both lists, so I can answer.
    say: Balcony now has {{listed(r3)}}, and Late Shift has {{listed(r4)}}.
  - |
    kind: chain
    pick t: tracks
    user: what genre is the song {{t.title}}
    think: I need the genre, and I have the track {{t.title}}.
    call: track_info(title=t.title)
    think: That does not give the genre, so I must look up the artist {{r1.artist}}.
    call: artist_info(name=r1.artist)
    think: I have the genre, so I can answer.
    say: It is by {{r1.artist}}, whose genre is {{r2.genre}}.
  - |
    kind: parallel
    pick p: playlists
    user: Who put the {{p.name}} playlist together, and which song closes it?
    think: I need the curator and the last track, and I have the playlist {{p.name}}.
    call: playlist_about(playlist=p.name)
    call: playlist_tracks(playlist=p.name)
    think: I have the curator and the last track, so I can answer.
    say: {{r1.curator}} made it, and it ends with {{r2[-1]}}.
  - |
    kind: ask
    pick t: tracks
    offer: append_track, create_playlist
    user: put {{t.title}} on another of my 3 playlists
    think: I need to add the track, and I have the track {{t.title}} but no playlist, so I must ask.
    say: Which playlist should {{t.title}} go on?
