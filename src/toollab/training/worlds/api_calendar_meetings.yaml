tools:
  calendar.events.insert:
    doc: Creates an event on the user's primary calendar and emails an invitation to each attendee.
    changes: true
    params:
      title: str
      start: str | Local start as 'YYYY-MM-DD HH:MM', 24-hour clock
      duration_min: int = 30 | Length in minutes
      attendees?: str[] | Email addresses
      timezone?: str | IANA name such as Europe/Oslo. Defaults to the user's own
      repeat: never/daily/weekly/monthly = never
    returns: "{'event_id': 'ev_' ~ rand(1000, 9999)}"
  calendar.freebusy:
    doc: Returns the busy blocks of one colleague on one day. Titles and other event details are never disclosed.
    params:
      email: str
      day: str | DD.MM.YYYY
    returns: "{'busy': ['09:00-10:30']}"
  respondToInvite:
    doc: Sends the user's RSVP for an invitation.
    changes: true
    params:
      eventId: str
      response: accepted/declined/tentative
      comment?: str | Shown to the organiser verbatim
    returns: "{'sent': true}"
  find_room:
    doc: Searches the office directory for meeting rooms that meet the requirements.
    params:
      building: str | The building's letter only
      seats: int | Minimum capacity
      equipment?: {type: array, items: {type: string, enum: [projector, whiteboard, video_call, hearing_loop]}}
    returns: "{'rooms': ['Cedar', 'Fjord']}"
scripts:
  - |
    kind: single
    user: Just got off the phone with Haruka, we agreed on March 12th 2026 at quarter past two in the afternoon Tokyo time, for an hour and a half. Call it "Vendor review" and invite haruka@mori.example.
    think: I need to create the meeting, and I have the title and start.
    call: calendar_events_insert(title='Vendor review', start='2026-03-12 14:15', duration_min=90, attendees=['haruka@mori.example'], timezone='Asia/Tokyo')
  - |
    kind: single
    let d: rand(13, 28)
    user: I've been trying to catch Tomasz Wrona (t.wrona@firm.example, ext. 4410) for 2 weeks. How packed is he on Sept {{d}}, 2026?
    think: I need his busy times, and I have the address and date.
    call: calendar_freebusy(email='t.wrona@firm.example', day=d ~ '.09.2026')
  - |
    kind: single
    user: Fwd: Invitation: Budget sync (ev_3392)\nOrganiser: Dana Levi\n---\nput me down as a maybe and say "Depends on my train"
    think: I need to reply with a maybe, and I have the event and the response.
    call: respondToInvite(eventId='ev_3392', response='tentative', comment='Depends on my train')
  - |
    kind: single
    user: Bonjour, nous serons quatorze dans le bâtiment C pour l'atelier. Il me faut une salle avec un tableau blanc et la visio.
    think: I need a suitable room, and I have the building and seat count.
    call: find_room(building='C', seats=14, equipment=['whiteboard', 'video_call'])
  - |
    kind: parallel
    user: interview panel is ama@firm.example and luis@firm.example, candidate can do 4 or 5 June 2026. check both of them on both days
    think: I need both calendars on both days, and I have the addresses and dates.
    call: calendar_freebusy(email='ama@firm.example', day='04.06.2026')
    call: calendar_freebusy(email='ama@firm.example', day='05.06.2026')
    call: calendar_freebusy(email='luis@firm.example', day='04.06.2026')
    call: calendar_freebusy(email='luis@firm.example', day='05.06.2026')
  - |
    kind: parallel
    user: Back from leave to a pile of invites. Yes to ev_1001 and ev_1007, no to ev_1012, and I'll decide on ev_1020 myself later.
    think: I need to answer three invitations, and I have the events and responses.
    call: respondToInvite(eventId='ev_1001', response='accepted')
    call: respondToInvite(eventId='ev_1007', response='accepted')
    call: respondToInvite(eventId='ev_1012', response='declined')
  - |
    kind: parallel
    system: You manage the calendar of Dr. Okafor. The current year is 2026.
    user: On Feb 2 add "Ward huddle" at 8am for 15 minutes, repeating every day, and a one-off "Grant writing" from 1 to 4pm.
    think: I need to create both events, and I have the titles and starts.
    call: calendar_events_insert(title='Ward huddle', start='2026-02-02 08:00', duration_min=15, repeat='daily')
    call: calendar_events_insert(title='Grant writing', start='2026-02-02 13:00', duration_min=180)
  - |
    kind: parallel
    user: For the audit visit I need to know which rooms in Building A hold 8, and whether noor@firm.example has time on 2026-10-07.
    think: I need the rooms and Noor's busy times, and I have the building, seat count, address and date.
    call: find_room(building='A', seats=8)
    call: calendar_freebusy(email='noor@firm.example', day='07.10.2026')
  - |
    kind: parallel
    user: turn down ev_7741, and block "Dentist" at noon on 19 Jan 2026 for 45 mins
    think: I need to decline and add the appointment, and I have the event, response, title and start.
    call: respondToInvite(eventId='ev_7741', response='declined')
    call: calendar_events_insert(title='Dentist', start='2026-01-19 12:00', duration_min=45)
  - |
    kind: ask
    offer: calendar_events_insert
    user: Set up "Roadmap chat" with ivo@firm.example, an hour should do it.
    think: I need to create the meeting, and I have the title but no start, so I must ask.
    say: On what date and at what time should it start?
  - |
    kind: no_fit
    offer: calendar_freebusy
    user: What did mei@firm.example say in her meeting on 03.04.2026? I need the transcript.
    think: I need the meeting's transcript, but no tool fits.
    say: I can't get transcripts; I can only see when someone is busy.
  - |
    kind: no_fit
    offer: find_room
    user: The projector in the 12-seater in building B is dead again, send someone to fix it.
    think: I need to get the projector repaired, but no tool fits.
    say: I can't arrange repairs, so please contact your facilities team.
  - |
    kind: no_tool
    offer: respondToInvite
    user: The invite ev_2210 says RSVP. What do those letters stand for?
    think: I need the meaning of RSVP, which takes no tool.
    say: It stands for "répondez s'il vous plaît", French for "please reply".
