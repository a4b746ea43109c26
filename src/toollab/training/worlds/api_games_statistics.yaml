tools:
  chess.elo_update:
    doc: New rating after a series of games.
    params:
      rating: int
      games: {type: array, items: {type: object, properties: {opponent: {type: integer, description: Their rating}, score: {type: number, description: 1 for a win and 0.5 for a draw and 0 for a loss}}, required: [opponent, score]}}
      k_factor: int = 20
    returns: "{'rating': rating + rand(-20, 20)}"
  get_player_stats:
    doc: Statistics of a video game player.
    params:
      gamertag: str
      game: str
      platform: pc/psn/xbl/switch
      fields?: {type: array, items: {type: string, enum: [kills, wins, playtime, rank, accuracy]}}
    returns: "{'level': rand(3, 99)}"
  leaderboard.top:
    doc: Best players of a game.
    params:
      game: str
      region: global/eu/na/asia = global
      count: int = 10
      season?: str | S and two digits, e.g. S04
    returns: "{'entries': count}"
  dice_odds:
    doc: Chance that a roll reaches a target.
    params:
      roll: str | Dice notation, e.g. 2d4+1
      target: int
      advantage: bool = false | Roll twice and keep the better
    returns: "{'chance': rand(0.1, 0.9, 3)}"
scripts:
  - |
    kind: single
    let r: rand(1300, 2000)
    user: Rated {{r}}, I beat a 1620, drew with a 1750 and lost to a 1905. What's my new Elo with K = 32?
    think: I need the new rating, and I have the rating and game results.
    call: chess_elo_update(rating=r, games=[{'opponent': 1620, 'score': 1}, {'opponent': 1750, 'score': 0.5}, {'opponent': 1905, 'score': 0}], k_factor=32)
  - |
    kind: single
    pick g: ['xX_Mirko_Xx', 'quietOtter9', 'N0va.Lee']
    user: Get the victories and hours played of {{g}} in Apex Legends on PlayStation.
    think: I need the player's wins and playtime, and I have the gamertag, game and platform.
    call: get_player_stats(gamertag=g, game='Apex Legends', platform='psn', fields=['wins', 'playtime'])
  - |
    kind: single
    let s: rand(1, 9)
    user: Who were Europe's top three in Valorant in season {{s}}?
    think: I need that season's best players, and I have the game.
    call: leaderboard_top(game='Valorant', region='eu', count=3, season='S0' ~ s)
  - |
    kind: single
    user: What are the odds of 15 or more on three six-sided dice plus two?
    think: I need the odds, and I have the roll and target.
    call: dice_odds(roll='3d6+2', target=15)
  - |
    kind: parallel
    user: With one twenty-sided die plus 5, find my chance to hit 14 and to hit 19, with and without advantage.
    think: I need the odds in all four cases, and I have the roll and targets.
    call: dice_odds(roll='1d20+5', target=14, advantage=true)
    call: dice_odds(roll='1d20+5', target=14)
    call: dice_odds(roll='1d20+5', target=19, advantage=true)
    call: dice_odds(roll='1d20+5', target=19)
  - |
    kind: parallel
    user: Compare the Fortnite rank of Bolt77 on Xbox, and of kiwi_pie and Sefa on Nintendo.
    think: I need all three players' ranks, and I have the gamertags, game and platforms.
    call: get_player_stats(gamertag='Bolt77', game='Fortnite', platform='xbl', fields=['rank'])
    call: get_player_stats(gamertag='kiwi_pie', game='Fortnite', platform='switch', fields=['rank'])
    call: get_player_stats(gamertag='Sefa', game='Fortnite', platform='switch', fields=['rank'])
  - |
    kind: parallel
    user: A 1480 player defeats a 1710 player. Work out both new ratings.
    think: I need both new ratings, and I have the ratings and game result.
    call: chess_elo_update(rating=1480, games=[{'opponent': 1710, 'score': 1}])
    call: chess_elo_update(rating=1710, games=[{'opponent': 1480, 'score': 0}])
  - |
    kind: parallel
    user: Show the world's 25 best in Overwatch, and all stats for my own PC account, Tamsin_R.
    think: I need the best players and the account's statistics, and I have the game, gamertag and platform.
    call: leaderboard_top(game='Overwatch', count=25)
    call: get_player_stats(gamertag='Tamsin_R', game='Overwatch', platform='pc')
  - |
    kind: parallel
    user: What does a draw against a 2100 do to my 1850 rating? And how likely are two eight-sided dice to total at least 11?
    think: I need the new rating and the odds, and I have the rating, result, roll and target.
    call: chess_elo_update(rating=1850, games=[{'opponent': 2100, 'score': 0.5}])
    call: dice_odds(roll='2d8', target=11)
  - |
    kind: ask
    offer: get_player_stats
    user: How many kills do I have in Halo Infinite on Xbox?
    think: I need the player's kills, and I have the game and platform but no gamertag, so I must ask.
    say: What is your gamertag?
  - |
    kind: no_fit
    offer: leaderboard_top
    user: How many copies did Rocket League sell in Asia last quarter?
    think: I need the game's sales figures, but no tool fits.
    say: I can't look up sales figures, only player rankings.
  - |
    kind: no_fit
    offer: get_player_stats
    user: Report Grimlock_4 for cheating in Warzone on PC.
    think: I need to report a player, but no tool fits.
    say: I can't report players; use the game's own report option.
  - |
    kind: no_tool
    offer: chess_elo_update
    user: How does a knight move in chess?
    think: I need the knight's move in chess, which takes no tool.
    say: It moves two squares in one direction and one sideways, and it can jump over pieces.
