tables:
  films:
    - [title, year, minutes, director, review, gripe]
    - [Paper Comets, 2011, 104, Ilse Brandt, "Gorgeous to look at, and the cast is great. My one complaint is the rushed ending.", the rushed ending]
    - [The Salt Road, 1998, 137, Ilse Brandt, "An epic worth a whole evening. Only the loud music let it down. I'd watch it again.", the loud music]
    - [Neon Orchard, 2019, 92, Kenji Arai, "Funny and strange. I disliked the flat villain, but the rest sparkles.", the flat villain]
    - [Low Tide Hotel, 2005, 118, Kenji Arai, "A clever mystery. The slow opening nearly lost me. Stick with it.", the slow opening]
    - [Dust and Violins, 1987, 126, Amélie Roux, "I cried twice. Pity about the bad dubbing on this disc.", the bad dubbing]
    - [Winter Circus, 2022, 99, Amélie Roux, "The children loved it. I could have done without the shaky camera.", the shaky camera]
tools:
  film_info:
    params: {title: str}
    returns: only(find(films, title=title), 'year', 'minutes', 'director')
  films_by:
    doc: Titles I own by a director.
    params: {director: str}
    returns: where(films, director=director)|map(attribute='title')|list
  friend_review:
    params: {title: str}
    returns: find(films, title=title).review
  rate:
    doc: Rate a film.
    changes: true
    params: {title: str, stars: int}
    returns: |
      find(films, title=title) and ('Rated ' ~ stars ~ ' stars' if 1 <= stars <= 5 else fail('stars go from 1 to 5; halve a mark out of 10'))
scripts:
  - |
    kind: chain
    pick f: films
    user: What else do I own by the director of {{f.title}}? || more from whoever made {{f.title}}
    think: I need the director's other films, and I have the film {{f.title}}.
    call: film_info(title=f.title)
    think: I have the director {{r1.director}} but still need their films.
    call: films_by(director=r1.director)
    think: I have the films, so I can answer.
    say: You also own {{listed(r2|reject('eq', f.title)|list)}} by {{r1.director}}.
  - |
    kind: chain
    pick f: films
    user: Which is my shortest {{f.director}} film? || not much time tonight, quickest {{f.director}} movie i have
    think: I need the shortest film, and I have the director {{f.director}}.
    call: films_by(director=f.director)
    think: I have the films {{r1[0]}} and {{r1[1]}} but still need their lengths.
    call: film_info(title=r1[0])
    call: film_info(title=r1[1])
    think: {{min(r2.minutes, r3.minutes)}} is less than {{max(r2.minutes, r3.minutes)}}, so I can answer.
    say: {{r1[0] if r2.minutes < r3.minutes else r1[1]}} is the shortest, at {{min(r2.minutes, r3.minutes)}} minutes.
  - |
    kind: parallel
    pick a, b: films
    user: release years of {{a.title}} and {{b.title}} || When did {{a.title}} come out? And {{b.title}}?
    think: I need both release years, and I have the films {{a.title}} and {{b.title}}.
    call: film_info(title=a.title)
    call: film_info(title=b.title)
    think: I have both years, so I can answer.
    say: {{a.title}} came out in {{r1.year}} and {{b.title}} in {{r2.year}}.
  - |
    kind: math
    pick a, b: films
    pick n: [10, 15, 20]
    user: {{a.title}} then {{b.title}} with a {{n}} minute break: how many hours, to one decimal? || hours (1 dp) for a double bill of {{a.title}} and {{b.title}} plus {{n}} min interval
    think: I need both running times to work out the total hours, and I have the films {{a.title}} and {{b.title}}.
    call: film_info(title=a.title)
    call: film_info(title=b.title)
    think: The times are {{r1.minutes}} and {{r2.minutes}} minutes, so I must add them and the {{n}} minute break, then divide by 60.
    calc: ({{r1.minutes}} + {{r2.minutes}} + {{n}}) / 60
    think: That is the total in hours, so I can answer.
    say: The double bill takes {{'%.1f'|format(r3)}} hours.
  - |
    kind: text
    pick f: films
    offer: rate
    user: What didn't my friend like about {{f.title}}? || any complaints in the {{f.title}} review
    think: I need the review's complaint, and I have the film {{f.title}}.
    call: friend_review(title=f.title)
    think: I have the review, so I can answer.
    say: Your friend's only complaint was {{f.gripe}}.
  - |
    kind: mend
    pick f: films
    pick n: [6, 8, 10]
    user: Give {{f.title}} {{n}}/10. || rate {{f.title}} {{n}} out of ten
    think: I need to give a rating, and I have the film {{f.title}} and the mark.
    wrong: rate(title=f.title, stars=n)
    think: That failed, so I need to halve the mark.
    call: rate(title=f.title, stars=n // 2)
    think: That is done, so I can answer.
    say: I rated {{f.title}} {{n // 2}} stars out of 5.
  - |
    kind: single
    pick x: ['Hugo Lindqvist', 'Farah Nasser', 'Chidi Okeke']
    user: anything by {{x}}? || Do I own any {{x}} films?
    think: I need the films owned, and I have the director {{x}}.
    call: films_by(director=x)
    think: I have an empty list, so I can answer.
    say: You don't own any films by {{x}}.
  - |
    kind: not_found
    pick x: ['Glass Harvest', 'Moonlit Freight', 'The Last Tram']
    user: how long is {{x}} || Running time of {{x}}, please.
    think: I need the running time, and I have the film {{x}}.
    call: film_info(title=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find {{x}} in your collection.
  - |
    kind: no_fit
    pick f: films
    offer: film_info, rate
    user: Play {{f.title}} on the TV. || start streaming {{f.title}}
    think: I need to play a film, but no tool fits.
    say: I can't play films.
  - |
    kind: rule
    pick f: films
    system: Format film answers as: Title | year | director
    user: Tell me about {{f.title}}. || {{f.title}}?
    think: I need the year and director, and I have the film {{f.title}}.
    call: film_info(title=f.title)
    think: I have the details, so I can answer.
    say: {{f.title}} | {{r1.year}} | {{r1.director}}
  - |
    kind: math
    pick f: films
    offer: friend_review
    user: paused {{f.title}} an hour and a quarter in, how much is left
    think: I need the running time to work out what is left, and I have the film {{f.title}}.
    call: film_info(title=f.title)
    think: The film is {{r1.minutes}} minutes and an hour and a quarter is 75 minutes, so I must subtract.
    calc: {{r1.minutes}} - 75
    think: That is the time left, so I can answer.
    say: There are {{r2}} minutes left.
  - |
    kind: math
    pick f: films
    offer: films_by
    user: Mum was born in 1961 and saw {{f.title}} the year it opened. What age did she turn that year?
    think: I need the release year to work out her age, and I have the film {{f.title}}.
    call: film_info(title=f.title)
    think: The release year is {{r1.year}}, so I must take off 1961.
    calc: {{r1.year}} - 1961
    think: That is her age, so I can answer.
    say: She turned {{r2}} in {{r1.year}}.
  - |
    kind: math
    pick a, b: films
    offer: rate
    user: 5 hour train ride. minutes to spare after {{a.title}} and {{b.title}}?
    think: I need both running times to work out the spare minutes, and I have the films {{a.title}} and {{b.title}}.
    call: film_info(title=a.title)
    call: film_info(title=b.title)
    think: The times are {{r1.minutes}} and {{r2.minutes}} minutes, so I must add them.
    calc: {{r1.minutes}} + {{r2.minutes}}
    think: That is the viewing time, but I still need the spare minutes, so I must take it from 5 hours of 60 minutes.
    calc: 5 * 60 - {{r3}}
    think: That is the spare time, so I can answer.
    say: You have {{r4}} minutes to spare.
  - |
    kind: stateful
    pick f: films
    offer: films_by
    user: just saw {{f.title}}, easy four stars. who made it?
    think: I need to rate it and then find its director, and I have the film {{f.title}} and the rating 4.
    call: rate(title=f.title, stars=4)
    think: That is done, but I still need the director.
    call: film_info(title=f.title)
    think: I have the director, so I can answer.
    say: I gave it 4 stars, and {{r2.director}} directed it.
  - |
    kind: stateful
    pick f: films
    user: {{f.title}} gets 5 stars if it's under two hours, otherwise 3
    think: I need the running time before I can rate it, and I have the film {{f.title}}.
    call: film_info(title=f.title)
    let n: 5 if r1.minutes < 120 else 3
    think: The time is {{r1.minutes}} minutes, which is {{'under' if n == 5 else 'over'}} 120, so I must give {{n}} stars.
    call: rate(title=f.title, stars=n)
    think: That is done, so I can answer.
    say: It runs {{r1.minutes}} minutes, so I gave it {{n}} stars.
  - |
    kind: mend
    pick f: films
    user: what years for {{f.director}}
    think: I need the years, and I have the film {{f.director}}.
    wrong: film_info(title=f.director)
    think: {{f.director}} was not found that way, so it may be a director.
    call: films_by(director=f.director)
    think: I have the films {{r2[0]}} and {{r2[1]}} but still need their years.
    call: film_info(title=r2[0])
    call: film_info(title=r2[1])
    think: I have both years, so I can answer.
    say: {{r2[0]}} is from {{r3.year}} and {{r2[1]}} from {{r4.year}}.
  - |
    kind: parallel
    pick f: films
    offer: rate
    user: is {{f.title}} long, and what bugged my friend about it
    think: I need the running time and the friend's complaint, and I have the film {{f.title}}.
    call: film_info(title=f.title)
    call: friend_review(title=f.title)
    think: I have the running time and the complaint, so I can answer.
    say: It runs {{r1.minutes}} minutes, and your friend disliked {{f.gripe}}.
  - |
    kind: ask
    pick f: films
    offer: rate, film_info
    user: watched {{f.title}} 3 times now, put my rating in
    think: I need to give a rating, and I have the film {{f.title}} but no stars, so I must ask.
    say: How many stars should {{f.title}} get?
