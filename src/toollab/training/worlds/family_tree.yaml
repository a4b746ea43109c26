tables:
  people:
    - [name, born, died, birthplace, occupation, father, mother, children, letter, news]
    - [Anton Weiss, 1871, 1944, Graz, clockmaker, null, null, [Klara Weiss, Emil Weiss], Dear brother. I have opened a shop by the river. Trade is slow but honest., he had opened a shop by the river]
    - [Ilona Barta, 1876, 1958, Szeged, midwife, null, null, [Klara Weiss, Emil Weiss], Dear mother. We have taken in a lodger from Prague. The children are thriving., the family had taken in a lodger from Prague]
    - [Klara Weiss, 1901, 1989, Vienna, teacher, Anton Weiss, Ilona Barta, [Inés Moreno], Dear Emil. We sail for Montevideo in May. Please keep my piano., she would sail for Montevideo in May]
    - [Emil Weiss, 1905, 1972, Linz, surveyor, Anton Weiss, Ilona Barta, [], Dear Klara. I have been posted to the mountains. Your piano is safe with a neighbour., he had been posted to the mountains]
    - [Inés Moreno, 1932, 2016, Montevideo, pharmacist, Rafael Moreno, Klara Weiss, [], Dear uncle. I passed my final exams. Mother cried all evening., she had passed her final exams]
  burials:
    - [name, cemetery, plot]
    - [Anton Weiss, St Leonhard, D-14]
    - [Ilona Barta, Hietzing, K-3]
    - [Klara Weiss, Buceo, R-88]
    - [Emil Weiss, St Barbara, F-27]
    - [Inés Moreno, Cementerio del Norte, M-52]
tools:
  vitals:
    doc: Years of birth and death, birthplace and occupation.
    params: {person: str}
    returns: only(find(people, name=person), 'name', 'born', 'died', 'birthplace', 'occupation')
  parents_of:
    params: {person: str}
    returns: only(find(people, name=person), 'father', 'mother')
  children_of:
    params: {person: str}
    returns: find(people, name=person).children
  grave:
    doc: Where someone is buried.
    params: {person: str}
    returns: find(burials, name=person)
  letter_from:
    doc: Transcript of a surviving letter by this person.
    params: {person: str}
    returns: find(people, name=person).letter
  correct_record:
    doc: Overwrite one fact about a person.
    changes: true
    params: {person: str, field: birthplace/occupation, value: str}
    returns: only(update(find(people, name=person), birthplace=value) if field == 'birthplace' else update(find(people, name=person), occupation=value), 'name', field)
scripts:
  - |
    kind: chain
    pick p: people[2:4]
    pick k: [['father', 'dad'], ['mother', 'mum']]
    user: what did {{p.name}}'s {{k[1]}} do for a living || What was the trade of {{p.name}}'s {{k[0]}}?
    think: I need the {{k[0]}}'s occupation, and I have the person {{p.name}}.
    call: parents_of(person=p.name)
    think: I have the person {{r1[k[0]]}} but still need their occupation.
    call: vitals(person=r1[k[0]])
    think: I have the occupation, so I can answer.
    say: {{p.name}}'s {{k[0]}}, {{r2.name}}, was a {{r2.occupation}}.
  - |
    kind: chain
    pick k: [['father', 'grandfather'], ['mother', 'grandmother']]
    user: Where is Inés Moreno's maternal {{k[1]}} buried? || grave of the {{k[0]}} of Inés Moreno's mother
    think: I need the maternal {{k[1]}}'s grave, and I have the person Inés Moreno.
    call: parents_of(person='Inés Moreno')
    think: I have the person {{r1.mother}} but still need her {{k[0]}}'s grave.
    call: parents_of(person=r1.mother)
    think: I have the person {{r2[k[0]]}} but still need their grave.
    call: grave(person=r2[k[0]])
    think: I have the grave, so I can answer.
    say: Her {{k[1]}}, {{r3.name}}, is buried at {{r3.cemetery}}, plot {{r3.plot}}.
  - |
    kind: chain
    pick p: people[:2]
    user: where were {{p.name}}'s kids born || Give me the birthplace of each of {{p.name}}'s children.
    think: I need the children's birthplaces, and I have the person {{p.name}}.
    call: children_of(person=p.name)
    think: I have the people {{r1[0]}} and {{r1[1]}} but still need their birthplaces.
    call: vitals(person=r1[0])
    call: vitals(person=r1[1])
    think: I have both birthplaces, so I can answer.
    say: {{r2.name}} was born in {{r2.birthplace}} and {{r3.name}} in {{r3.birthplace}}.
  - |
    kind: chain
    pick p: people[2:4]
    user: Which of {{p.name}}'s parents died first? || {{p.name}} lost which parent first
    think: I need the parent who died first, and I have the person {{p.name}}.
    call: parents_of(person=p.name)
    think: I have the people {{r1.father}} and {{r1.mother}} but still need their years of death.
    call: vitals(person=r1.father)
    call: vitals(person=r1.mother)
    think: {{r2.died}} is before {{r3.died}}, so I can answer.
    say: The father, {{r2.name}}, died first, in {{r2.died}}. {{r3.name}} lived until {{r3.died}}.
  - |
    kind: single
    pick p: people
    user: how many children did {{p.name}} have || Did {{p.name}} have any kids? Who?
    think: I need the children, and I have the person {{p.name}}.
    call: children_of(person=p.name)
    think: I have the list, so I can answer.
    say: {{p.name}} had {{['no recorded children', 'one child, ', 'two children, '][len(r1)]}}{{listed(r1) if r1 else ''}}.
  - |
    kind: math
    pick p: people
    user: about how long did {{p.name}} live || Roughly what age did {{p.name}} reach?
    think: I need the years of birth and death to work out the age reached, and I have the person {{p.name}}.
    call: vitals(person=p.name)
    think: The death was in {{r1.died}} and the birth in {{r1.born}}, so I must subtract.
    calc: {{r1.died}} - {{r1.born}}
    think: That is the difference, so I can answer.
    say: {{p.name}} lived about {{r2}} years, from {{r1.born}} to {{r1.died}}.
  - |
    kind: math
    pick a: people[:2]
    pick b: people[2:]
    user: years between the births of {{a.name}} and {{b.name}} || How many years after {{a.name}} was {{b.name}} born?
    think: I need both birth years to work out the gap, and I have the people {{a.name}} and {{b.name}}.
    call: vitals(person=a.name)
    call: vitals(person=b.name)
    think: The birth years are {{r2.born}} and {{r1.born}}, so I must subtract.
    calc: {{r2.born}} - {{r1.born}}
    think: That is the gap, so I can answer.
    say: {{b.name}} was born {{r3}} years after {{a.name}}.
  - |
    kind: parallel
    pick p: people
    user: When did {{p.name}} die, and where's the grave? || {{p.name}} death year + cemetery
    think: I need the year of death and the grave, and I have the person {{p.name}}.
    call: vitals(person=p.name)
    call: grave(person=p.name)
    think: I have both, so I can answer.
    say: {{p.name}} died in {{r1.died}} and is buried at {{r2.cemetery}}, plot {{r2.plot}}.
  - |
    kind: parallel
    pick a, b: people
    user: Wann wurden {{a.name}} und {{b.name}} geboren? || geburtsjahre von {{a.name}} und {{b.name}} bitte
    think: I need both birth years, and I have the people {{a.name}} and {{b.name}}.
    call: vitals(person=a.name)
    call: vitals(person=b.name)
    think: I have both years, so I can answer.
    say: {{a.name}} wurde {{r1.born}} geboren, {{b.name}} {{r2.born}}.
  - |
    kind: stateful
    pick p: people
    let v: choice('Brno', 'Trieste', 'Kraków')
    user: The parish register shows {{p.name}} was born in {{v}}. Fix the tree. || update {{p.name}}: born in {{v}}
    think: I need to correct the birthplace, and I have the person {{p.name}} and the place {{v}}.
    call: correct_record(person=p.name, field='birthplace', value=v)
    think: That is done, so I can answer.
    say: {{p.name}}'s birthplace is now recorded as {{r1.birthplace}}.
  - |
    kind: stateful
    pick p: people
    offer: correct_record
    user: My aunt thinks {{p.name}} was a tailor. What do we have? Don't change it. || is {{p.name}} down as a tailor? might need fixing later
    think: I need the recorded occupation, and I have the person {{p.name}}.
    call: vitals(person=p.name)
    think: I have the occupation, so I can answer.
    say: The tree has {{p.name}} as a {{r1.occupation}}, not a tailor.
  - |
    kind: text
    pick p: people
    offer: correct_record
    user: what's the news in {{p.name}}'s letter || Tell me briefly what {{p.name}} wrote home about.
    think: I need the news in the letter, and I have the person {{p.name}}.
    call: letter_from(person=p.name)
    think: I have the letter, so I can answer.
    say: {{p.name}} wrote that {{p.news}}.
  - |
    kind: not_found
    user: when was Inés Moreno's father born || What year was the father of Inés Moreno born?
    think: I need the father's birth year, and I have the person Inés Moreno.
    call: parents_of(person='Inés Moreno')
    think: I have the person {{r1.father}} but still need his birth year.
    call: vitals(person=r1.father)
    think: {{r1.father}} was not found, so I must say so.
    say: Her father was {{r1.father}}, but I couldn't find a record of his birth.
  - |
    kind: no_tool
    offer: parents_of
    user: what's a second cousin exactly || I never get this right. Who counts as a second cousin?
    think: I need the meaning of second cousin, which takes no tool.
    say: A second cousin is the child of your parent's first cousin, so you share great-grandparents.
  - |
    kind: math
    pick p: people
    offer: grave
    user: how many decades did {{p.name}} live, one decimal
    think: I need the years of birth and death to work out the decades, and I have the person {{p.name}}.
    call: vitals(person=p.name)
    think: The death was in {{r1.died}} and the birth in {{r1.born}}, so I must subtract.
    calc: {{r1.died}} - {{r1.born}}
    think: That is the span in years, but I still need decades, so I must divide by 10.
    calc: {{r2}} / 10
    think: That is the span in decades, so I can answer.
    say: {{p.name}} lived {{r3}} decades.
  - |
    kind: math
    pick p: people[2:]
    offer: children_of
    user: Roughly how old was {{p.name}} when their mum died?
    think: I need the birth year and the mother's death year to work out the age, and I have the person {{p.name}}.
    call: vitals(person=p.name)
    call: parents_of(person=p.name)
    think: I have the person {{r2.mother}} but still need her year of death.
    call: vitals(person=r2.mother)
    think: The mother died in {{r3.died}} and the birth was in {{r1.born}}, so I must subtract.
    calc: {{r3.died}} - {{r1.born}}
    think: That is the age, so I can answer.
    say: {{p.name}} was about {{r4}} when {{r2.mother}} died.
  - |
    kind: math
    pick p: people
    offer: grave
    user: what year is the bicentenary of {{p.name}}'s birth
    think: I need the birth year to work out the bicentenary, and I have the person {{p.name}}.
    call: vitals(person=p.name)
    think: The birth was in {{r1.born}} and a bicentenary is 200 years, so I must add.
    calc: {{r1.born}} + 200
    think: That is the year, so I can answer.
    say: It falls in {{r2}}.
  - |
    kind: stateful
    pick p: people
    offer: vitals
    user: turns out {{p.name}} was a baker! fix that. and where's the grave?
    think: I need to correct the occupation and then find the grave, and I have the person {{p.name}} and the occupation baker.
    call: correct_record(person=p.name, field='occupation', value='baker')
    think: That is done, but I still need the grave.
    call: grave(person=p.name)
    think: I have the grave, so I can answer.
    say: {{p.name}} is now down as a baker and lies at {{r2.cemetery}}, plot {{r2.plot}}.
  - |
    kind: stateful
    pick a, b: people
    user: {{a.name}} was really born in the same town as {{b.name}}. Amend it.
    think: I need {{b.name}}'s birthplace before I can correct {{a.name}}'s, and I have the person {{b.name}}.
    call: vitals(person=b.name)
    think: The birthplace is {{r1.birthplace}}, so I must record that for {{a.name}}.
    call: correct_record(person=a.name, field='birthplace', value=r1.birthplace)
    think: That is done, so I can answer.
    say: {{a.name}}'s birthplace is now {{r1.birthplace}}.
  - |
    kind: chain
    offer: grave
    user: which month did Klara Weiss emigrate
    think: I need the month she left, and I have the person Klara Weiss.
    call: vitals(person='Klara Weiss')
    think: That does not give the month, so I must read her letter.
    call: letter_from(person='Klara Weiss')
    think: I have the month, so I can answer.
    say: She wrote that she would sail for Montevideo in May.
  - |
    kind: chain
    pick p: people[2:]
    offer: children_of
    user: {{p.name}}'s mother: what was her job and which cemetery is she in?
    think: I need the mother's occupation and cemetery, and I have the person {{p.name}}.
    call: parents_of(person=p.name)
    think: I have the person {{r1.mother}} but still need her occupation and cemetery.
    call: vitals(person=r1.mother)
    call: grave(person=r1.mother)
    think: I have the occupation and the cemetery, so I can answer.
    say: {{r1.mother}} was a {{r2.occupation}} and is buried at {{r3.cemetery}}.
  - |
    kind: ask
    pick p: people
    offer: correct_record, vitals
    user: the 1951 census gives another birthplace for {{p.name}}, change it
    think: I need to correct the birthplace, and I have the person {{p.name}} but no new place, so I must ask.
    say: Which birthplace should I record for {{p.name}}?
