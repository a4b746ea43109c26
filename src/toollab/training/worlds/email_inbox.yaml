tables:
  mail:
    - [id, sender, subject, folder, size_kb, attachments, body, question, fact]
    - [m-204, Priya Raman, Venue deposit, inbox, 340, [invoice.pdf], The hall wants 450 euros by Friday. I have paid the caterer already. Parking is free., how much does the hall want, The hall wants 450 euros by Friday]
    - [m-317, Lars Nyström, Roof repair, inbox, 2180, [quote.pdf, gutter.jpg], We can start on Tuesday. The job should take 3 days. Please keep the driveway clear., how long will the job take, The job should take 3 days]
    - [m-452, Camille Dubois, Choir rehearsal, personal, 26, [programme.docx], We have moved to the old chapel this week. Bring the blue folder. The time is unchanged., where is it this week, It has moved to the old chapel this week]
    - [m-568, Tendai Moyo, Draft contract, work, 915, [contract.docx, terms.pdf], I changed the notice period to 60 days. The rest is as agreed. Our lawyer is away till Monday., what got changed, The notice period was changed to 60 days]
  contacts:
    - [name, address, company, phone]
    - [Priya Raman, priya@lotus.example, Lotus Events, 555-0121]
    - [Lars Nyström, lars@takab.example, Tak AB, 555-0146]
    - [Camille Dubois, cdubois@voix.example, Voix Claires, 555-0183]
    - [Tendai Moyo, t.moyo@baobab.example, Baobab Legal, 555-0197]
  folders:
    - [folder, total, unread, flagged, size_mb]
    - [inbox, 412, 37, 5, 268]
    - [work, 1290, 14, 22, 941]
    - [personal, 356, 8, 3, 127]
    - [newsletters, 874, 203, 2, 315]
tools:
  searchMail:
    doc: Search by sender name or subject words. Gives ids and headers, not the text.
    params: {query: str}
    returns: search(only(mail, 'id', 'sender', 'subject'), query)
  openMail:
    doc: The full message.
    params: {id: str}
    returns: only(find(mail, id=id), 'id', 'sender', 'subject', 'size_kb', 'attachments', 'body')
  getContact:
    doc: Address book entry.
    params: {name: str}
    returns: find(contacts, name=name)
  folderCounts:
    params: {folder: str}
    returns: find(folders, folder=folder)
  sendMail:
    doc: Send an email.
    changes: true
    params:
      to: str | An email address, not a name
      subject: str
      body: str
      cc?: str[]
    returns: |
      {'sent': true, 'to': to} if '@' in to else fail('The recipient must be an email address.')
  moveMail:
    doc: File a message in a folder.
    changes: true
    params: {id: str, folder: str}
    returns: only(update(find(mail, id=id), folder=folder), 'id', 'folder')
scripts:
  - |
    kind: text
    pick m: mail
    offer: sendMail
    user: in the email about {{m.subject|lower}}, {{m.question}}? || Find the "{{m.subject}}" mail for me - {{m.question}}?
    think: I need a detail from the message, but I have no message id, so I must search.
    call: searchMail(query=m.subject)
    think: I have the message {{r1[0].id}} but still need its text.
    call: openMail(id=r1[0].id)
    think: I have the text, so I can answer.
    say: {{m.fact}}, according to {{r2.sender}}.
  - |
    kind: text
    pick m: mail
    offer: sendMail, moveMail
    user: open {{m.id}}, {{m.question}} || Read message {{m.id}} and tell me: {{m.question}}?
    think: I need a detail from the message, and I have the message {{m.id}}.
    call: openMail(id=m.id)
    think: I have the text, so I can answer.
    say: {{m.fact}}.
  - |
    kind: chain
    pick c: contacts
    pick t: [['Running late', 'I will be there soon.'], ['Thanks', 'Got it, many thanks.'], ['Monday', 'Monday works for me.']]
    user: Email {{c.name}}, subject "{{t[0]}}", saying "{{t[1]}}" || send "{{t[1]}}" to {{c.name}} w/ subject {{t[0]}}
    think: I need the address before I can send the message, and I have the contact {{c.name}}.
    call: getContact(name=c.name)
    think: The address is {{r1.address}}, so I must send the message there.
    call: sendMail(to=r1.address, subject=t[0], body=t[1])
    think: That is done, so I can answer.
    say: I sent it to {{c.name}} at {{r1.address}}.
  - |
    kind: chain
    pick m: mail
    user: phone number of whoever wrote to me about {{m.subject|lower}} || I'd rather ring the sender of the "{{m.subject}}" email. What's their number?
    think: I need the sender's number, but I have no sender name, so I must search.
    call: searchMail(query=m.subject)
    think: I have the contact {{r1[0].sender}} but still need their number.
    call: getContact(name=r1[0].sender)
    think: I have the number, so I can answer.
    say: That was {{r2.name}}, on {{r2.phone}}.
  - |
    kind: chain
    pick m: mail
    user: what did {{m.sender}} attach || Which files came with {{m.sender}}'s email?
    think: I need the attachments, but I have no message id, so I must search.
    call: searchMail(query=m.sender)
    think: I have the message {{r1[0].id}} but still need its attachments.
    call: openMail(id=r1[0].id)
    think: I have the attachments, so I can answer.
    say: {{m.sender}} attached {{listed(r2.attachments)}}.
  - |
    kind: stateful
    pick m: mail[:2]
    let f: choice('work', 'personal')
    user: file the mail from {{m.sender}} under {{f}} || Move {{m.sender}}'s message into my {{f}} folder.
    think: I need to move the message to {{f}}, but I have no message id, so I must search.
    call: searchMail(query=m.sender)
    think: The message is {{r1[0].id}}, so I must move it to {{f}}.
    call: moveMail(id=r1[0].id, folder=f)
    think: That is done, so I can answer.
    say: I moved "{{r1[0].subject}}" to {{f}}.
  - |
    kind: stateful
    pick a, b: contacts
    user: Send {{a.address}} "See you there." with the subject Saturday, and copy in {{b.address}}. || to {{a.address}}, cc {{b.address}}, subj Saturday, body "See you there."
    think: I need to send the message, and I have the address {{a.address}}, the copy address {{b.address}}, the subject and the body.
    call: sendMail(to=a.address, subject='Saturday', body='See you there.', cc=[b.address])
    think: That is done, so I can answer.
    say: I sent it to {{a.address}}, with a copy to {{b.address}}.
  - |
    kind: parallel
    pick a, b: folders
    user: unread in {{a.folder}}? flagged in {{b.folder}}? || How many unread mails are in {{a.folder}}, and how many flagged ones in {{b.folder}}?
    think: I need the unread and flagged counts, and I have the folders {{a.folder}} and {{b.folder}}.
    call: folderCounts(folder=a.folder)
    call: folderCounts(folder=b.folder)
    think: I have both counts, so I can answer.
    say: There are {{r1.unread}} unread messages in {{a.folder}} and {{r2.flagged}} flagged in {{b.folder}}.
  - |
    kind: parallel
    pick a, b: contacts
    user: Where do {{a.name}} and {{b.name}} work? Check my contacts. || companies for my contacts {{a.name}} + {{b.name}}
    think: I need both companies, and I have the contacts {{a.name}} and {{b.name}}.
    call: getContact(name=a.name)
    call: getContact(name=b.name)
    think: I have both companies, so I can answer.
    say: {{a.name}} works at {{r1.company}} and {{b.name}} at {{r2.company}}.
  - |
    kind: math
    pick a, b, c: folders
    user: total unread across {{a.folder}}, {{b.folder}} and {{c.folder}} || Back from 2 weeks away. How many unread do {{a.folder}}, {{b.folder}} and {{c.folder}} add up to?
    think: I need the unread counts to work out their total, and I have the folders {{a.folder}}, {{b.folder}} and {{c.folder}}.
    call: folderCounts(folder=a.folder)
    call: folderCounts(folder=b.folder)
    call: folderCounts(folder=c.folder)
    think: The unread counts are {{r1.unread}}, {{r2.unread}} and {{r3.unread}}, so I must add them.
    calc: {{r1.unread}} + {{r2.unread}} + {{r3.unread}}
    think: That is the sum, so I can answer.
    say: You have {{r4}} unread messages across those folders.
  - |
    kind: math
    pick f: folders
    user: how many mails in {{f.folder}} have i actually read || Number of already-read messages in the {{f.folder}} folder?
    think: I need the total and unread counts to work out how many are read, and I have the folder {{f.folder}}.
    call: folderCounts(folder=f.folder)
    think: The total is {{r1.total}} and {{r1.unread}} are unread, so I must subtract.
    calc: {{r1.total}} - {{r1.unread}}
    think: That is the difference, so I can answer.
    say: You have read {{r2}} of the {{r1.total}} messages in {{f.folder}}.
  - |
    kind: not_found
    let q: choice('passport', 'dentist', 'Gustavo', 'mortgage')
    user: any mail mentioning {{q}}? || Search my email for {{q}}.
    think: I need the matching messages, and I have the keyword {{q}}.
    call: searchMail(query=q)
    think: No message was found, so I must say so.
    say: I found no messages matching "{{q}}".
  - |
    kind: no_tool
    offer: sendMail
    user: Give me one polite line for turning down a meeting. Don't send anything. || how could i word a polite no to a meeting invite, one sentence
    think: I need a polite line to decline a meeting, which takes no tool.
    say: "Thank you for the invitation, but I'm afraid I can't make it this time."
  - |
    kind: follow_up
    pick a, b: contacts
    user: email address for {{a.name}} || What's {{a.name}}'s email?
    think: I need the email address, and I have the contact {{a.name}}.
    call: getContact(name=a.name)
    think: I have the address, so I can answer.
    say: It is {{r1.address}}.
    user: oops i meant {{b.name}} || Sorry, wrong person. {{b.name}}.
    think: I need the email address, and I have the contact {{b.name}}.
    call: getContact(name=b.name)
    think: I have the address, so I can answer.
    say: {{b.name}}'s address is {{r2.address}}.
    user: and phone || Their number too?
    think: I have the number already, so I can answer.
    say: {{b.name}}'s number is {{r2.phone}}.
  - |
    kind: math
    pick a, b: folders
    user: i get 2 GB (call a GB 1000 MB). with only {{a.folder}} and {{b.folder}} kept how many MB would be free
    think: I need both folder sizes to work out the room left, and I have the folders {{a.folder}} and {{b.folder}}.
    call: folderCounts(folder=a.folder)
    call: folderCounts(folder=b.folder)
    think: The sizes are {{r1.size_mb}} MB and {{r2.size_mb}} MB, so I must add them.
    calc: {{r1.size_mb}} + {{r2.size_mb}}
    think: That is the space used, but I still need the room left, so I must take it from 2000 MB.
    calc: 2000 - {{r3}}
    think: That is the room left, so I can answer.
    say: You would have {{r4}} MB free.
  - |
    kind: math
    let n: choice(60, 90, 120)
    offer: sendMail
    user: My aunt's giving {{n}} euros towards what the hall wants in m-204. My two brothers and I split the rest, how much each?
    think: I need the hall's price to work out each share, and I have the message m-204.
    call: openMail(id='m-204')
    think: The hall wants 450 euros, so I must take off the {{n}} and divide by the 3 people.
    calc: (450 - {{n}}) / 3
    think: That is each share, so I can answer.
    say: You each pay {{r2}} euros.
  - |
    kind: math
    pick f: folders
    offer: searchMail
    user: 45 secs per unread mail, how many minutes to clear {{f.folder}}
    think: I need the unread count to work out the minutes, and I have the folder {{f.folder}}.
    call: folderCounts(folder=f.folder)
    think: There are {{r1.unread}} unread at 45 seconds each, so I must multiply and divide by 60.
    calc: {{r1.unread}} * 45 / 60
    think: That is the time in minutes, so I can answer.
    say: It would take {{r2}} minutes.
  - |
    kind: stateful
    pick m: mail[:2]
    user: {{m.id}} is dealt with, chuck it in personal. what was attached to it btw
    think: I need to move the message and then see its attachments, and I have the message {{m.id}} and the folder personal.
    call: moveMail(id=m.id, folder='personal')
    think: That is done, but I still need the attachments.
    call: openMail(id=m.id)
    think: I have the attachments, so I can answer.
    say: I moved {{m.id}} to personal, and it came with {{listed(r2.attachments)}}.
  - |
    kind: stateful
    pick m: mail
    user: tell whoever sent {{m.id}} "Agreed." and keep the same subject
    think: I need the sender's address and the subject before I can reply, and I have the message {{m.id}}.
    call: openMail(id=m.id)
    think: I have the contact {{r1.sender}} but still need their address.
    call: getContact(name=r1.sender)
    think: The address is {{r2.address}}, so I must send the reply there.
    call: sendMail(to=r2.address, subject=r1.subject, body='Agreed.')
    think: That is done, so I can answer.
    say: I sent "Agreed." to {{r1.sender}} at {{r2.address}}.
  - |
    kind: mend
    pick m: mail
    user: how big is {{m.subject|lower}} in kb
    think: I need the size, and I have the message {{m.subject|lower}}.
    wrong: openMail(id=m.subject|lower)
    think: {{m.subject}} was not found that way, so I must search.
    call: searchMail(query=m.subject)
    think: I have the message {{r2[0].id}} but still need its size.
    call: openMail(id=r2[0].id)
    think: I have the size, so I can answer.
    say: "{{m.subject}}" is {{r3.size_kb}} KB.
  - |
    kind: chain
    pick m: mail
    user: what files came with {{m.id}}, and which firm is the sender at?
    think: I need the attachments and the sender's company, and I have the message {{m.id}}.
    call: openMail(id=m.id)
    think: I have the attachments and the contact {{r1.sender}} but still need their company.
    call: getContact(name=r1.sender)
    think: I have the attachments and the company, so I can answer.
    say: {{r1.sender}} of {{r2.company}} attached {{listed(r1.attachments)}}.
  - |
    kind: ask
    pick m: mail
    offer: moveMail, openMail
    user: {{m.id}} belongs in another folder, move it
    think: I need to move the message, and I have the message {{m.id}} but no folder, so I must ask.
    say: Which folder should {{m.id}} go in?
