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
    think: I need the players before I can set up a rematch with colours swapped, and I have the game {{g.id}}.
    call: game(id=g.id)
    think: White was {{r1.white}} and black was {{r1.black}}, so I must pair them the other way round.
    call: pair(white=r1.black, black=r1.white)
    think: That is done, so I can answer.
    say: {{r2.white}} has white against {{r2.black}} on board {{r2.board}}.
  - |
    kind: math
    pick p: players
    user: {{p.name}}'s points, 1 per win and a half per draw? || score for {{p.name}} if a win is 1 and a draw 0.5
    think: I need the wins and draws to work out the points, and I have the player {{p.name}}.
    call: record(player=p.name)
    think: The wins are {{r1.wins}} and the draws {{r1.draws}}, so I must add half the draws to the wins.
    calc: {{r1.wins}} + {{r1.draws}} * 0.5
    think: That is the points, so I can answer.
    say: {{p.name}} has {{r2}} points.
  - |
    kind: math
    pick p: players
    user: what percent of games does {{p.name}} win || {{p.name}}'s wins as a share of all games played, in percent?
    think: I need the wins, draws and losses to work out the win percentage, and I have the player {{p.name}}.
    call: record(player=p.name)
    think: There are {{r1.wins}} wins, {{r1.draws}} draws and {{r1.losses}} losses, so I must divide the wins by their sum and multiply by 100.
    calc: {{r1.wins}} / ({{r1.wins}} + {{r1.draws}} + {{r1.losses}}) * 100
    think: That is the percentage, so I can answer.
    say: {{p.name}} wins {{'%.0f'|format(r2)}}% of games.
  - |
    kind: math
    pick a, b: players
    user: Rating gap between {{a.name}} and {{b.name}}? || how many points apart are {{a.name}} and {{b.name}} rated
    think: I need both ratings to work out the gap, and I have the players {{a.name}} and {{b.name}}.
    call: rating(player=a.name)
    call: rating(player=b.name)
    think: The ratings are {{r1}} and {{r2}}, so I must subtract.
    calc: {{max(r1, r2)}} - {{min(r1, r2)}}
    think: That is the difference, so I can answer.
    say: {{a.name if r1 > r2 else b.name}} is {{r3}} points higher in classical.
  - |
    kind: stateful
    pick a, b: players
    let m: choice(3, 5, 10, 25)
    user: Pair {{a.name}} (black) with {{b.name}}, {{m}} minutes, just a friendly. || unrated {{m}} min game, {{a.name}} takes black vs {{b.name}}
    think: I need to set up the game, and I have {{b.name}} as white, {{a.name}} as black and the length {{m}} minutes.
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
  - |
    kind: math
    pick p: players
    let n: choice(2100, 2200, 2300)
    offer: record
    user: {{p.name}} wants {{n}} in blitz. at 5 points a week how many days is that
    think: I need the blitz rating to work out the days, and I have the player {{p.name}}.
    call: rating(player=p.name, control='blitz')
    think: The rating is {{r1}} and the goal is {{n}}, so I must subtract.
    calc: {{n}} - {{r1}}
    think: That is the gap, but I still need the days, so I must divide by 5 a week and multiply by 7.
    calc: {{r2}} / 5 * 7
    think: That is the number of days, so I can answer.
    say: It would take {{r3}} days.
  - |
    kind: math
    pick p: players
    offer: games_won_by
    user: Our sponsor gives 50p for every game {{p.name}} didn't lose. How many pounds so far?
    think: I need the wins and draws to work out the pounds, and I have the player {{p.name}}.
    call: record(player=p.name)
    think: The wins are {{r1.wins}}, the draws {{r1.draws}} and 50p is £0.5, so I must add them and multiply by 0.5.
    calc: ({{r1.wins}} + {{r1.draws}}) * 0.5
    think: That is the sum in pounds, so I can answer.
    say: That comes to £{{'%.2f'|format(r2)}}.
  - |
    kind: math
    pick g: games
    offer: annotation
    user: replaying game {{g.id}} for the juniors, 90 seconds a move. how many minutes do i need
    think: I need the moves to work out the minutes, and I have the game {{g.id}}.
    call: game(id=g.id)
    think: There are {{r1.moves}} moves at 90 seconds and a minute is 60, so I must multiply by 90 and divide by 60.
    calc: {{r1.moves}} * 90 / 60
    think: That is the time in minutes, so I can answer.
    say: You need {{r2}} minutes.
  - |
    kind: stateful
    pick p: players
    user: {{p.name}} fancies white against their mentor, 20 mins. sort it
    think: I need the mentor before I can set up the game, and I have the player {{p.name}}.
    call: record(player=p.name)
    think: The mentor is {{r1.mentor}}, so I must pair them as black for 20 minutes.
    call: pair(white=p.name, black=r1.mentor, minutes=20)
    think: That is done, so I can answer.
    say: {{p.name}} has white against {{r1.mentor}} on board {{r2.board}}.
  - |
    kind: stateful
    pick a, b: players
    user: {{a.name}} just turned up, give them white v {{b.name}}. then tell me black's rapid rating
    think: I need to set up the game and then get black's rapid rating, and I have {{a.name}} as white and {{b.name}} as black.
    call: pair(white=a.name, black=b.name)
    think: That is done, but I still need black's rapid rating.
    call: rating(player=b.name, control='rapid')
    think: I have the rating, so I can answer.
    say: They are on board {{r1.board}}, and {{b.name}}'s rapid rating is {{r2}}.
  - |
    kind: chain
    pick g: games
    user: what went wrong for the loser of game {{g.id}}?
    think: I need what went wrong for the loser, and I have the game {{g.id}}.
    call: game(id=g.id)
    think: That does not give the cause, so I must read the comments.
    call: annotation(id=g.id)
    think: I have the cause, so I can answer.
    say: {{g.black if g.winner == g.white else g.white}} lost when the game turned on {{g.annotation.split('turned on ')[1].split('.')[0]}}.
  - |
    kind: chain
    pick g: games
    offer: annotation
    user: game {{g.id}}: which opening, and who coaches the one who had black?
    think: I need the opening and the black player's mentor, and I have the game {{g.id}}.
    call: game(id=g.id)
    think: I have the opening and the player {{r1.black}} but still need their mentor.
    call: record(player=r1.black)
    think: I have the opening and the mentor, so I can answer.
    say: It was a {{r1.opening}}, and {{r1.black}} is mentored by {{r2.mentor}}.
  - |
    kind: no_tool
    offer: pair, rating
    user: good games tonight, see you at the board next week
    think: No tool is needed.
    say: See you next week!
