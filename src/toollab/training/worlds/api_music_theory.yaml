tools:
  music.build_scale:
    doc: Notes of a scale.
    params:
      tonic: str | Note letter, with b for flat and s for sharp, e.g. Ab or Cs
      mode: major/natural_minor/harmonic_minor/dorian/mixolydian = major
      octaves: int = 1
      descending: bool = false
    returns: "{'note_count': 7 * octaves + 1}"
  music.transpose:
    doc: Shift a sequence of chords.
    params:
      chords: str[] | Chord symbols such as C, F7 or Dm
      semitones: int | Negative moves down
    returns: "{'shifted': len(chords)}"
  note_frequency:
    doc: Frequency of a pitch in hertz.
    params:
      pitch: str | Scientific pitch notation, where middle C is C4
      reference_hz: float = 440 | Tuning of A4
      temperament: equal/just/pythagorean = equal
    returns: "{'hz': rand(100, 900, 2)}"
  passage_length:
    doc: Playing time of a passage.
    params:
      bars: int
      bpm: int
      meter: {type: object, properties: {beats: {type: integer}, unit: {type: integer}}, required: [beats, unit]}
    returns: "{'seconds': round(bars * meter.beats * 60 / bpm, 1)}"
scripts:
  - |
    kind: single
    pick t: [['F sharp', 'Fs'], ['E flat', 'Eb'], ['G sharp', 'Gs']]
    user: Write out two octaves of {{t[0]}} harmonic minor from the top down.
    think: I need the scale's notes, and I have the tonic.
    call: music_build_scale(tonic=t[1], mode='harmonic_minor', octaves=2, descending=true)
  - |
    kind: single
    user: Take G, E minor, C, D7 down a whole tone.
    think: I need to lower the chords, and I have the chords and interval.
    call: music_transpose(chords=['G', 'Em', 'C', 'D7'], semitones=-2)
  - |
    kind: single
    user: What is the frequency of middle C in baroque tuning, with A at 415 Hz?
    think: I need the frequency, and I have the pitch.
    call: note_frequency(pitch='C4', reference_hz=415)
  - |
    kind: single
    let b: rand(16, 96)
    let t: rand(80, 170)
    user: How long does a waltz of {{b}} measures in 3/4 last at {{t}} beats a minute?
    think: I need the playing time, and I have the bars, tempo and meter.
    call: passage_length(bars=b, bpm=t, meter={'beats': 3, 'unit': 4})
  - |
    kind: parallel
    user: List the Dorian and Mixolydian scales on D and on B flat.
    think: I need both modes on both notes, and I have the tonics.
    call: music_build_scale(tonic='D', mode='dorian')
    call: music_build_scale(tonic='D', mode='mixolydian')
    call: music_build_scale(tonic='Bb', mode='dorian')
    call: music_build_scale(tonic='Bb', mode='mixolydian')
  - |
    kind: parallel
    user: Compare the E in the fifth octave under equal, just and Pythagorean tuning.
    think: I need the frequency in all three tunings, and I have the pitch.
    call: note_frequency(pitch='E5', temperament='equal')
    call: note_frequency(pitch='E5', temperament='just')
    call: note_frequency(pitch='E5', temperament='pythagorean')
  - |
    kind: parallel
    user: Move Am-F-C up a perfect fifth for the alto, and down three half steps for the bass.
    think: I need both transpositions, and I have the chords and intervals.
    call: music_transpose(chords=['Am', 'F', 'C'], semitones=7)
    call: music_transpose(chords=['Am', 'F', 'C'], semitones=-3)
  - |
    kind: parallel
    user: Give me the A major scale and the duration of a twelve-bar blues in common time at 92 bpm.
    think: I need the scale and playing time, and I have the tonic, bars, tempo and meter.
    call: music_build_scale(tonic='A')
    call: passage_length(bars=12, bpm=92, meter={'beats': 4, 'unit': 4})
  - |
    kind: parallel
    user: Our orchestra tunes to 442.5. Find the frequencies of G3 and D4, and raise Dm, G7 by one semitone.
    think: I need both frequencies and the raised chords, and I have the pitches, chords and interval.
    call: note_frequency(pitch='G3', reference_hz=442.5)
    call: note_frequency(pitch='D4', reference_hz=442.5)
    call: music_transpose(chords=['Dm', 'G7'], semitones=1)
  - |
    kind: ask
    offer: passage_length
    user: How long will 40 bars of 6/8 take?
    think: I need the playing time, and I have the bars and meter but no tempo, so I must ask.
    say: At what tempo, in beats per minute?
  - |
    kind: no_fit
    offer: music_transpose
    user: Pitch my recording vocals.wav up by 2 semitones.
    think: I need to shift a recording's pitch, but no tool fits.
    say: I can't process audio, only transpose written chords.
  - |
    kind: no_fit
    offer: note_frequency
    user: How many decibels does my trumpet reach on a G5?
    think: I need the trumpet's loudness, but no tool fits.
    say: I can't measure loudness; you would need a sound level meter.
  - |
    kind: no_tool
    offer: passage_length
    user: What does ritardando mean?
    think: I need the meaning of ritardando, which takes no tool.
    say: It means gradually slowing down.
