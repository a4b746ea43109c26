tables:
  films:
    - [title, genre, runtime_min, trailers_min, min_age, screen, adult, child, sold, blurb]
    - [The Salt Orchard, drama, 132, 18, 12, Rialto, 12.5, 8, 64, A widow returns to her island farm. The highlight is the storm scene. It drags a little near the end.]
    - [Moth Patrol, animation, 84, 12, 0, Odeum, 9.5, 6, 112, Three moths guard a porch light. The highlight is the jazz score. Small children were spellbound.]
    - [Ninth Floor Down, thriller, 108, 22, 16, Vault, 13, 9, 31, A lift stops between floors. The highlight is the final twist. The dialogue is thin.]
    - [Paper Tigers of Lyon, drama, 96, 15, 12, Attic, 11, 7, 22, Two forgers fall out over a map. The highlight is the lead actress. Subtitles are easy to follow.]
  screens:
    - [name, seats, wheelchair_spaces, rows, sound, projectionist]
    - [Rialto, 160, 6, 10, Atmos, Noémie Caron]
    - [Odeum, 200, 8, 14, surround, Babak Farzan]
    - [Vault, 50, 2, 5, Atmos, Keisha Grant]
    - [Attic, 40, 3, 4, stereo, Oskar Wójcik]
tools:
  film:
    doc: Running time, age limit, screen and tickets sold for a film that is showing.
    params: {title: str}
    returns: only(find(films, title=title), 'title', 'genre', 'runtime_min', 'trailers_min', 'min_age', 'screen', 'sold')
  ticket_prices:
    doc: Adult and child prices for a film, in dollars.
    params: {title: str}
    returns: only(find(films, title=title), 'adult', 'child')
  now_showing:
    doc: Titles on the programme.
    params: {'genre?': str | Lower case}
    returns: where(films, genre=genre)|map(attribute='title')|list
  auditorium:
    params: {screen: str | Name of the screen}
    returns: find(screens, name=screen)
  critic_note:
    doc: A critic's short review.
    params: {title: str}
    returns: only(find(films, title=title), 'title', 'blurb')
  sell_tickets:
    doc: Sell tickets for a film.
    changes: true
    params: {title: str, adults: int, children: int = 0, 'area?': front/middle/back}
    returns: |
      {'code': 'TK' ~ rand(100, 999), 'title': update(find(films, title=title), sold=find(films, title=title).sold + adults + children).title, 'total': adults * find(films, title=title).adult + children * find(films, title=title).child}
scripts:
  - |
    kind: single
    user: how many films are on || Count the titles on your programme for me.
    think: I need the number of films showing.
    call: now_showing()
    think: I have the titles, so I can answer.
    say: There are four films on: {{listed(r1)}}.
  - |
    kind: single
    pick f: films|selectattr('min_age')|list
    let a: choice(9, 10, 14, 15, 17)
    offer: sell_tickets
    user: My son is {{a}}. Is he allowed into {{f.title}}? || can a {{a}} yr old see {{f.title}}
    think: I need the age limit, and I have the film {{f.title}}.
    call: film(title=f.title)
    think: {{a}} is {{'more' if a > r1.min_age else 'less'}} than {{r1.min_age}}, so I can answer.
    say: {{'Yes' if a > r1.min_age else 'No'}}, the minimum age for {{f.title}} is {{r1.min_age}}.
  - |
    kind: parallel
    pick f: films
    user: {{f.title}}: how long, and how much for a kid? || What's the running time of {{f.title}} and the child price?
    think: I need the running time and the child price, and I have the film {{f.title}}.
    call: film(title=f.title)
    call: ticket_prices(title=f.title)
    think: I have both, so I can answer.
    say: {{f.title}} runs {{r1.runtime_min}} minutes, and a child ticket is ${{r2.child}}.
  - |
    kind: parallel
    pick a, b: screens
    user: Quelle salle a le plus de places, {{a.name}} ou {{b.name}} ? || la plus grande salle entre {{a.name}} et {{b.name}} ?
    think: I need the screen with more seats, and I have the screens {{a.name}} and {{b.name}}.
    call: auditorium(screen=a.name)
    call: auditorium(screen=b.name)
    think: {{max(r1.seats, r2.seats)}} is more than {{min(r1.seats, r2.seats)}}, so I can answer.
    say: La salle {{r1.name if r1.seats > r2.seats else r2.name}} est la plus grande, avec {{max(r1.seats, r2.seats)}} places contre {{min(r1.seats, r2.seats)}}.
  - |
    kind: chain
    pick f: films
    user: How many wheelchair spaces are there where {{f.title}} is playing? || bringing my dad (81) to {{f.title}}, number of wheelchair spots in that room?
    think: I need the wheelchair spaces at the film's screen, and I have the film {{f.title}}.
    call: film(title=f.title)
    think: I have the screen {{r1.screen}} but still need its wheelchair spaces.
    call: auditorium(screen=r1.screen)
    think: I have the spaces, so I can answer.
    say: {{f.title}} plays in the {{r1.screen}}, which has {{r2.wheelchair_spaces}} wheelchair spaces.
  - |
    kind: chain
    user: Which of your dramas is shortest? || want a drama, the shorter the better
    think: I need the shortest drama, but I have no film title, so I must search.
    call: now_showing(genre='drama')
    think: I have the films {{r1[0]}} and {{r1[1]}} but still need their lengths.
    call: film(title=r1[0])
    call: film(title=r1[1])
    think: {{r3.runtime_min}} is less than {{r2.runtime_min}}, so I can answer.
    say: {{r3.title}} is the shortest drama, at {{r3.runtime_min}} minutes.
  - |
    kind: chain
    let g: choice('thriller', 'animation')
    user: who's projecting the {{g}} || The {{g}} is out of focus. Who is the projectionist in there?
    think: I need the {{g}}'s projectionist, but I have no film title, so I must search.
    call: now_showing(genre=g)
    think: I have the film {{r1[0]}} but still need its screen's projectionist.
    call: film(title=r1[0])
    think: I have the screen {{r2.screen}} but still need its projectionist.
    call: auditorium(screen=r2.screen)
    think: I have the projectionist, so I can answer.
    say: {{r3.projectionist}} is projecting {{r1[0]}} in the {{r2.screen}}.
  - |
    kind: math
    pick f: films
    let a: rand(2, 5)
    let c: rand(2, 6)
    offer: sell_tickets
    user: What would {{a}} adults and {{c}} children cost for {{f.title}}? Not buying yet. || quote only: {{f.title}}, {{a}} grownups {{c}} kids
    think: I need the adult and child prices to work out the total, and I have the film {{f.title}}.
    call: ticket_prices(title=f.title)
    think: The prices are {{r1.adult}} for adults and {{r1.child}} for children, so I must multiply by {{a}} and {{c}} and add.
    calc: {{a}} * {{r1.adult}} + {{c}} * {{r1.child}}
    think: That is the total, so I can answer.
    say: That would cost ${{r2}}.
  - |
    kind: math
    pick f: films
    user: how many seats are still free for {{f.title}} || Unsold seats for {{f.title}}?
    think: I need the tickets sold and the screen's seats to work out the free seats, and I have the film {{f.title}}.
    call: film(title=f.title)
    think: I have the screen {{r1.screen}} but still need its seats.
    call: auditorium(screen=r1.screen)
    think: The screen has {{r2.seats}} seats and {{r1.sold}} are sold, so I must subtract.
    calc: {{r2.seats}} - {{r1.sold}}
    think: That is the number of free seats, so I can answer.
    say: {{r3}} seats are still free for {{f.title}}.
  - |
    kind: math
    pick f: films
    user: Including trailers, how many hours is {{f.title}}? One decimal is fine. || babysitter charges hourly. {{f.title}} plus trailers in hours, 1 dp
    think: I need the film and trailer lengths to work out the hours, and I have the film {{f.title}}.
    call: film(title=f.title)
    think: The film is {{r1.runtime_min}} minutes and the trailers are {{r1.trailers_min}}, so I must add them and divide by 60.
    calc: ({{r1.runtime_min}} + {{r1.trailers_min}}) / 60
    think: That is the time in hours, so I can answer.
    say: With trailers, {{f.title}} takes {{'%.1f'|format(r2)}} hours.
  - |
    kind: stateful
    pick f: films
    user: Tickets for my wife and me for {{f.title}}, as far from the screen as possible. || 2 adults {{f.title}} back rows, buy
    think: I need to buy tickets, and I have the film {{f.title}}, 2 adults and the back rows.
    call: sell_tickets(title=f.title, adults=2, area='back')
    think: That is done, so I can answer.
    say: You have 2 adult tickets at the back for {{f.title}}, for ${{r1.total}}. Your code is {{r1.code}}.
  - |
    kind: ask
    pick f: films
    let n: rand(2, 6)
    offer: sell_tickets
    user: buy tickets for {{f.title}} for our group || I'd like to get my friends and me into {{f.title}}.
    think: I need to buy the tickets, and I have the film {{f.title}} but no headcount, so I must ask.
    say: How many adult and child tickets do you need?
    user: {{n}}, all adults || no kids, {{n}} of us
    think: I need to buy tickets, and I have the film {{f.title}} and {{n}} adults.
    call: sell_tickets(title=f.title, adults=n)
    think: That is done, so I can answer.
    say: I bought {{n}} adult tickets for {{f.title}} for ${{r1.total}}, code {{r1.code}}.
  - |
    kind: text
    pick f: films
    offer: sell_tickets
    user: What did the critic like best in {{f.title}}? || best bit of {{f.title}} according to the review
    think: I need what the critic liked best, and I have the film {{f.title}}.
    call: critic_note(title=f.title)
    think: I have the review, so I can answer.
    say: For the critic, the highlight is {{f.blurb.split('highlight is ')[1].split('.')[0]}}.
  - |
    kind: not_found
    let g: choice('western', 'musical', 'documentary', 'comedy')
    user: got a {{g}} on? || I'm in the mood for a {{g}}. What are you showing?
    think: I need the films showing, and I have the genre {{g}}.
    call: now_showing(genre=g)
    think: No {{g}} was found, so I must say so.
    say: There is no {{g}} on the programme.
  - |
    kind: math
    pick f: films
    offer: sell_tickets
    user: change from a 50 for one adult and three kids at {{f.title}}?
    think: I need the adult and child prices to work out the change, and I have the film {{f.title}}.
    call: ticket_prices(title=f.title)
    think: The prices are {{r1.adult}} for adults and {{r1.child}} for children, so I must add 1 adult and 3 children.
    calc: {{r1.adult}} + 3 * {{r1.child}}
    think: That is the cost, but I still need the change, so I must take it from 50.
    calc: 50 - {{r2}}
    think: That is the change, so I can answer.
    say: Your change would be ${{r3}}.
  - |
    kind: math
    pick f: films
    user: The meter gives me 3 hours. How many minutes spare after {{f.title}} and its trailers?
    think: I need the film and trailer lengths to work out the spare minutes, and I have the film {{f.title}}.
    call: film(title=f.title)
    think: The film is {{r1.runtime_min}} minutes, the trailers are {{r1.trailers_min}} and 3 hours are 180 minutes, so I must subtract both.
    calc: 180 - {{r1.runtime_min}} - {{r1.trailers_min}}
    think: That is the spare time, so I can answer.
    say: You have {{r2}} minutes spare.
  - |
    kind: math
    pick f: films|rejectattr('min_age', 'eq', 0)|list
    user: half a dozen grownups, what do we save seeing Moth Patrol instead of {{f.title}}
    think: I need both adult prices to work out the saving, and I have the films Moth Patrol and {{f.title}}.
    call: ticket_prices(title='Moth Patrol')
    call: ticket_prices(title=f.title)
    think: The adult prices are {{r1.adult}} and {{r2.adult}}, so I must subtract and multiply by the 6 people.
    calc: ({{r2.adult}} - {{r1.adult}}) * 6
    think: That is the saving, so I can answer.
    say: You save ${{r3}}.
  - |
    kind: stateful
    pick f: films
    let n: rand(2, 6)
    user: {{n}} adults at the till for {{f.title}}, ring them up. which screen do i send them to
    think: I need to sell tickets and then find the screen, and I have the film {{f.title}} and {{n}} adults.
    call: sell_tickets(title=f.title, adults=n)
    think: That is done, but I still need the screen.
    call: film(title=f.title)
    think: I have the screen, so I can answer.
    say: The tickets are sold for ${{r1.total}}, code {{r1.code}}, and the screen is the {{r2.screen}}.
  - |
    kind: stateful
    pick f: films
    user: If {{f.title}} runs under 140 minutes, get me two adult tickets.
    think: I need the running time before I can buy tickets, and I have the film {{f.title}}.
    call: film(title=f.title)
    think: The running time is {{r1.runtime_min}} minutes, which is under 140, so I must buy 2 adult tickets.
    call: sell_tickets(title=f.title, adults=2)
    think: That is done, so I can answer.
    say: It runs {{r1.runtime_min}} minutes, so I bought 2 adult tickets for ${{r2.total}}, code {{r2.code}}.
  - |
    kind: mend
    pick g: ['thriller', 'animation']
    user: adult price for the {{g}}?
    think: I need the adult price, and I have the name {{g}}.
    wrong: ticket_prices(title=g)
    think: {{g}} was not found that way, so I must search.
    call: now_showing(genre=g)
    let f: find(films, genre=g)
    think: I have the film {{f.title}} but still need its adult price.
    call: ticket_prices(title=f.title)
    think: I have the price, so I can answer.
    say: An adult ticket for {{f.title}} is ${{f.adult}}.
  - |
    kind: chain
    pick f: films
    offer: critic_note
    user: {{f.title}} - what genre, and what sort of sound will we get?
    think: I need the genre and its screen's sound, and I have the film {{f.title}}.
    call: film(title=f.title)
    think: I have the screen {{r1.screen}} but still need its sound.
    call: auditorium(screen=r1.screen)
    think: I have the genre and the sound, so I can answer.
    say: Its genre is {{r1.genre}}, and it plays in the {{r1.screen}} with {{r2.sound}} sound.
  - |
    kind: not_found
    pick f: films
    user: kids price for Harbour Ghosts and {{f.title}}
    think: I need both child prices, and I have the films Harbour Ghosts and {{f.title}}.
    call: ticket_prices(title='Harbour Ghosts')
    call: ticket_prices(title=f.title)
    think: Harbour Ghosts was not found, but I have the price for {{f.title}}, so I can answer.
    say: I couldn't find Harbour Ghosts, but a child ticket for {{f.title}} is ${{r2.child}}.
