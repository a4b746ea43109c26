tables:
  players:
    - [name, classical, rapid, blitz, wins, draws, losses, mentor]
    - [Irina Sokolova, 2085, 2010, 1940, 24, 11, 5, Viktor Halász]
    - [Dev Raghavan, 1760, 1835, 1905, 15, 6, 9, Irina Sokolova]
    - [Maite Etxeberria, 1920, 1870, 1795, 18, 14, 8, Viktor Halász]
    - [Viktor Halász, 2240, 2165, 2050, 31, 16, 3, Irina Sokolova]
  games:
    - [id, white, black, winner, moves, opening, annotation]
    - [81, Irina Sokolova, Dev Raghavan, Irina Sokolova, 43, Catalan, A slow squeeze. The game turned on a knight sacrifice. Black was short of time.]
    - [86, Maite Etxeberria, Viktor Halász, Viktor Halász, 67, Najdorf, Sharp from the start. The game turned on a missed rook check. The ending was flawless.]
    - [92, Dev Raghavan, Maite Etxeberria, Dev Raghavan, 29, Vienna, A short upset. The game turned on a trapped queen. Both players laughed afterwards.]
    - [97, Viktor Halász, Irina Sokolova, Irina Sokolova, 58, Grünfeld, The best game of the year. The game turned on a passed pawn. A crowd gathered.]
tools:
  rating:
    doc: A player's rating at one time control.
    params: {player: str, control: classical/rapid/blitz = classical}
    returns: find(players, name=player)[control]
  record:
    doc: A player's wins, draws and losses, and who mentors them.
    params: {player: str}
    returns: only(find(players, name=player), 'name', 'wins', 'draws', 'losses', 'mentor')
  game:
    params: {id: int}
    returns: only(find(games, id=id), 'id', 'white', 'black', 'winner', 'moves', 'opening')
  games_won_by:
    doc: Ids of the archived games that a player won.
    params: {player: str}
    returns: where(games, winner=player)|map(attribute='id')|list
  annotation:
    doc: A member's comments on an archived game.
    params: {id: int}
    returns: find(games, id=id).annotation
  pair:
    doc: Set up a game between two players.
    changes: true
    params: {white: str, black: str, minutes: int = 15, rated: bool = true}
    returns: |
      {'board': rand(1, 12), 'white': find(players, name=white).name, 'black': find(players, name=black).name}
scripts:
  - |
    kind: single
    pick p: players
    user: {{p.name}} elo || What is {{p.name}} rated?
    think: I need the rating, and I have the player {{p.name}}.
    call: rating(player=p.name)
    think: I have the rating, so I can answer.
    say: {{p.name}}'s classical rating is {{r1}}.
  - |
    kind: single
    pick g: games
    user: who lost game {{g.id}} || Which player was beaten in game {{g.id}}?
    think: I need the loser, and I have the game {{g.id}}.
    call: game(id=g.id)
    think: I have the players and winner, so I can answer.
    say: {{r1.black if r1.winner == r1.white else r1.white}} lost game {{g.id}} to {{r1.winner}}.
  - |
    kind: parallel
    pick p: players
    user: All three ratings for {{p.name}}, please. || {{p.name}} classical/rapid/blitz
    think: I need all three ratings, and I have the player {{p.name}}.
    call: rating(player=p.name, control='classical')
    call: rating(player=p.name, control='rapid')
    call: rating(player=p.name, control='blitz')
    think: I have all three, so I can answer.
    say: {{p.name}} is rated {{r1}} in classical, {{r2}} in rapid and {{r3}} in blitz.
  - |
    kind: parallel
    pick a, b: players
    user: better at blitz, {{a.name}} or {{b.name}}? || Who has the higher blitz rating: {{a.name}} or {{b.name}}?
    think: I need the higher blitz rating, and I have the players {{a.name}} and {{b.name}}.
    call: rating(player=a.name, control='blitz')
    call: rating(player=b.name, control='blitz')
    think: {{max(r1, r2)}} is more than {{min(r1, r2)}}, so I can answer.
    say: {{a.name if r1 > r2 else b.name}} is higher in blitz, at {{max(r1, r2)}} against {{min(r1, r2)}}.
  - |
    kind: chain
    pick g: games
    user: Rapid rating of the mentor of whoever won game {{g.id}}? || game {{g.id}}'s winner has a mentor. whats that mentor's rapid rating
    think: I need the rapid rating of the winner's mentor, and I have the game {{g.id}}.
    call: game(id=g.id)
    think: I have the player {{r1.winner}} but still need their mentor's rapid rating.
    call: record(player=r1.winner)
    think: I have the player {{r2.mentor}} but still need their rapid rating.
    call: rating(player=r2.mentor, control='rapid')
    think: I have the rating, so I can answer.
    say: {{r1.winner}}'s mentor, {{r2.mentor}}, has a rapid rating of {{r3}}.
  - |
    kind: chain
    user: Which openings came up in Irina Sokolova's archived wins? || prepping for Irina Sokolova, openings of the games she won?
    think: I need the openings of her wins, and I have the player Irina Sokolova.
    call: games_won_by(player='Irina Sokolova')
    think: I have the games {{r1[0]}} and {{r1[1]}} but still need their openings.
    call: game(id=r1[0])
    call: game(id=r1[1])
    think: I have both openings, so I can answer.
    say: Game {{r2.id}} was a {{r2.opening}} and game {{r3.id}} was a {{r3.opening}}.
  - |
    kind: chain
    pick g: games
    user: Set up a rematch of game {{g.id}} with the colours swapped. || same players as game {{g.id}}, reverse colours, pair them
    think: I need to set up a rematch with colours swapped, and I have the game {{g.id}}.
    call: game(id=g.id)
    think: I have the players {{r1.black}} and {{r1.white}} but still need to pair them.
    call: pair(white=r1.black, black=r1.white)
    think: That is done, so I can answer.
    say: {{r2.white}} has white against {{r2.black}} on board {{r2.board}}.
  - |
    kind: math
    pick p: players
    user: {{p.name}}'s points, 1 per win and a half per draw? || score for {{p.name}} if a win is 1 and a draw 0.5
    think: I need the points total, and I have the player {{p.name}}.
    call: record(player=p.name)
    think: I have the record but still need the points.
    calc: {{r1.wins}} + {{r1.draws}} * 0.5
    think: I have the points, so I can answer.
    say: {{p.name}} has {{r2}} points.
  - |
    kind: math
    pick p: players
    user: what percent of games does {{p.name}} win || {{p.name}}'s wins as a share of all games played, in percent?
    think: I need the win percentage, and I have the player {{p.name}}.
    call: record(player=p.name)
    think: I have the record but still need the percentage.
    calc: {{r1.wins}} / ({{r1.wins}} + {{r1.draws}} + {{r1.losses}}) * 100
    think: I have the percentage, so I can answer.
    say: {{p.name}} wins {{'%.0f'|format(r2)}}% of games.
  - |
    kind: math
    pick a, b: players
    user: Rating gap between {{a.name}} and {{b.name}}? || how many points apart are {{a.name}} and {{b.name}} rated
    think: I need the rating gap, and I have the players {{a.name}} and {{b.name}}.
    call: rating(player=a.name)
    call: rating(player=b.name)
    think: I have the ratings but still need the difference.
    calc: {{max(r1, r2)}} - {{min(r1, r2)}}
    think: I have the difference, so I can answer.
    say: {{a.name if r1 > r2 else b.name}} is {{r3}} points higher in classical.
  - |
    kind: stateful
    pick a, b: players
    let m: choice(3, 5, 10, 25)
    user: Pair {{a.name}} (black) with {{b.name}}, {{m}} minutes, just a friendly. || unrated {{m}} min game, {{a.name}} takes black vs {{b.name}}
    think: I need to set up the game, and I have the players {{a.name}} and {{b.name}}.
    call: pair(white=b.name, black=a.name, minutes=m, rated=false)
    think: That is done, so I can answer.
    say: {{b.name}} has white against {{a.name}} on board {{r1.board}}, for an unrated {{m}}-minute game.
  - |
    kind: ask
    pick a, b: players
    offer: pair
    user: set up a game, {{a.name}} has white || Get a board ready with {{a.name}} playing white.
    think: I need to set up the game, and I have the player {{a.name}} but no opponent, so I must ask.
    say: Who will play black against {{a.name}}?
    user: {{b.name}} || Let's have {{b.name}}.
    think: I need to set up the game, and I have the players {{a.name}} and {{b.name}}.
    call: pair(white=a.name, black=b.name)
    think: That is done, so I can answer.
    say: {{a.name}} has white against {{b.name}} on board {{r1.board}}.
  - |
    kind: text
    pick g: games
    offer: pair
    user: According to the notes, what decided game {{g.id}}? || turning point in the commentary for game {{g.id}}
    think: I need the turning point in the comments, and I have the game {{g.id}}.
    call: annotation(id=g.id)
    think: I have the comments, so I can answer.
    say: The comments say it turned on {{g.annotation.split('turned on ')[1].split('.')[0]}}.
  - |
    kind: not_found
    let n: rand(120, 480)
    user: rating of the winner of game {{n}} || Who won game {{n}}, and what are they rated?
    think: I need the winner's rating, and I have the game {{n}}.
    call: game(id=n)
    think: Game {{n}} was not found, so I must say so.
    say: I couldn't find game {{n}}.
