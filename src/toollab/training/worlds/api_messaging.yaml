tools:
  sms.send:
    doc: Delivers one text message to one mobile number, immediately unless a time is given. The body is sent exactly as supplied.
    changes: true
    params:
      to: str | E.164 with country code and no separators, e.g. +12025550100
      body: str
      send_at?: str | YYYY-MM-DD HH:MM:SS in the account's time zone
      delivery_report: bool = false
    returns: "{'queued': true}"
  chat.postMessage:
    doc: Posts a message to a channel of the team workspace.
    changes: true
    params:
      channel: str | Channel name without the leading hash sign
      text: str
      mentions?: str[] | User handles without the at sign
      pin: bool = false
    returns: "{'posted': true}"
  chat.search:
    doc: Full-text search through workspace messages that the user is allowed to read.
    params:
      query: str | Keywords only. Senders and channels belong in the filter
      filter?: {type: object, properties: {sender: {type: string, description: Handle without the at sign}, channel: {type: string, description: Name without the hash sign}, has_file: {type: boolean}}}
      max_results: int = 20
    returns: "{'matches': rand(0, 5)}"
  users.setPresence:
    doc: Changes the availability that teammates see next to the user's name.
    changes: true
    params:
      state: online/away/dnd/invisible
      expires_in?: int | Seconds until it reverts
    returns: "{'state': state}"
scripts:
  - |
    kind: single
    user: Mrs Alvarez forgot her last 2 appointments. She's on (415) 555-0172, US number. Text her "See you at 10 today" at 7:45am on 6 March 2026, and I want to know it arrived.
    think: I need to schedule the text, and I have the number, message and time.
    call: sms_send(to='+14155550172', body='See you at 10 today', send_at='2026-03-06 07:45:00', delivery_report=true)
  - |
    kind: single
    user: put "Deploy freeze starts at noon" in #eng-release, tag @femi and @sol.k, and stick it to the top so people stop asking
    think: I need to post and pin the notice, and I have the channel and message.
    call: chat_postMessage(channel='eng-release', text='Deploy freeze starts at noon', mentions=['femi', 'sol.k'], pin=true)
  - |
    kind: single
    pick q: ['floor plan', 'lease', 'seating chart']
    user: Going mad here. I know @ravi uploaded something about the {{q}} in #office-move, there was an attachment. Can you dig it up?
    think: I need Ravi's message with the attachment, and I have the keywords, sender and channel.
    call: chat_search(query=q, filter={'sender': 'ravi', 'channel': 'office-move', 'has_file': true})
  - |
    kind: single
    user: これから45分間集中したいので、ステータスを「取り込み中・通知オフ」にしてください。
    think: I need to set do not disturb, and I have the status and duration.
    call: users_setPresence(state='dnd', expires_in=2700)
  - |
    kind: parallel
    system: You send messages for a school office in the United Kingdom. All numbers are British.
    user: text "Trip returns at 5pm" to 07700 900123, 07700 900456 and 07700 900789
    think: I need to text all three people, and I have the numbers and message.
    call: sms_send(to='+447700900123', body='Trip returns at 5pm')
    call: sms_send(to='+447700900456', body='Trip returns at 5pm')
    call: sms_send(to='+447700900789', body='Trip returns at 5pm')
  - |
    kind: parallel
    user: For the retro I need mentions of rollback and of outage, searched separately in #ops and in #backend.
    think: I need mentions of both terms in both channels, and I have the keywords and channels.
    call: chat_search(query='rollback', filter={'channel': 'ops'})
    call: chat_search(query='outage', filter={'channel': 'ops'})
    call: chat_search(query='rollback', filter={'channel': 'backend'})
    call: chat_search(query='outage', filter={'channel': 'backend'})
  - |
    kind: parallel
    user: Post 'Lift is fixed!' to #general and '¡El ascensor ya funciona!' to #madrid.
    think: I need to post both messages, and I have the channels and messages.
    call: chat_postMessage(channel='general', text='Lift is fixed!')
    call: chat_postMessage(channel='madrid', text='¡El ascensor ya funciona!')
  - |
    kind: parallel
    user: School rang, kid's ill. Mark me away for 3 hours, tell #design "Out until 2", and text "On my way" to +1 202-555-0148.
    think: I need to set the status, post and text, and I have the status, channel, number and messages.
    call: users_setPresence(state='away', expires_in=10800)
    call: chat_postMessage(channel='design', text='Out until 2')
    call: sms_send(to='+12025550148', body='On my way')
  - |
    kind: parallel
    user: back at my desk, show me as available and find the top 5 messages about payroll
    think: I need to set the status and find the messages, and I have the status and keyword.
    call: users_setPresence(state='online')
    call: chat_search(query='payroll', max_results=5)
  - |
    kind: ask
    offer: sms_send
    user: Text my landlord "Rent is paid".
    think: I need to text the landlord, and I have the message but no number, so I must ask.
    say: What is your landlord's mobile number, with the country code?
    user: +61 491 570 156
    think: I need to text the landlord, and I have the number and message.
    call: sms_send(to='+61491570156', body='Rent is paid')
  - |
    kind: no_fit
    offer: chat_postMessage
    user: oh no, I posted "is he always this slow" in #general instead of a DM. delete it!!
    think: I need to delete the message, but no tool fits.
    say: I can't delete messages, so remove it yourself from the message's menu.
  - |
    kind: no_fit
    offer: users_setPresence
    user: Is @helga online or away at the moment?
    think: I need another person's status, but no tool fits.
    say: I can't see other people's status, only change yours.
  - |
    kind: no_tool
    offer: sms_send
    user: How many characters fit in a single SMS?
    think: I need the length limit of an SMS, which takes no tool.
    say: A single SMS holds 160 standard characters, or 70 if it uses Unicode such as emoji.
