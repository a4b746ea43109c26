tools:
  equivalent_resistance:
    doc: Combined resistance of a group of resistors.
    params:
      resistors: float[] | Values in ohms
      arrangement: series/parallel = series
    returns: "{'ohms': rand(10, 900, 1)}"
  circuit.rc_time_constant:
    doc: Time constant of a resistor and capacitor.
    params:
      resistance: float | In ohms
      capacitance: float | In farads
    returns: "{'seconds': resistance * capacitance}"
  circuit.impedance:
    doc: Impedance of a series AC circuit.
    params:
      frequency_hz: float
      components: {type: object, description: Only the parts that are present, properties: {r_ohm: {type: number}, l_mh: {type: number}, c_uf: {type: number}}}
      form: polar/rectangular = polar
    returns: "{'magnitude_ohm': rand(10, 900, 1)}"
  led_resistor:
    doc: Series resistor needed to drive LEDs.
    params:
      supply_v: float | Supply voltage
      forward_v: float | Voltage drop of one LED
      current_ma: float = 20 | Current in milliamps
      count: int = 1 | LEDs in the string
      nearest_standard: bool = false | Round up to an E12 value
    returns: "{'ohms': rand(100, 680)}"
scripts:
  - |
    kind: single
    pick r: [220, 330, 470, 680]
    user: Three resistors of {{r}} Ω, 1.5 kΩ and 10 kΩ are connected in parallel. Find the total resistance.
    think: I need the combined resistance, and I have the resistor values.
    call: equivalent_resistance(resistors=[r, 1500, 10000], arrangement='parallel')
  - |
    kind: single
    user: A 470 µF capacitor charges from 9 V through 2.2 kΩ. What is the time constant?
    think: I need the time constant, and I have the resistance and capacitance.
    call: circuit_rc_time_constant(resistance=2200, capacitance=0.00047)
  - |
    kind: single
    user: Express as a + jb the impedance of a 0.2 H coil in series with 75 ohms at 1 kHz.
    think: I need the impedance, and I have the frequency and components.
    call: circuit_impedance(frequency_hz=1000, components={'r_ohm': 75, 'l_mh': 200}, form='rectangular')
  - |
    kind: single
    user: I'm running three 2.1 V LEDs in a string off 12 V at 0.015 A. What off-the-shelf resistor value do I need?
    think: I need the LED resistor, and I have the supply and forward voltages.
    call: led_resistor(supply_v=12, forward_v=2.1, current_ma=15, count=3, nearest_standard=true)
  - |
    kind: parallel
    user: Size the resistor for a red LED (1.8 V) and a blue one (3.1 V), each on 5 V and on 9 V.
    think: I need the resistor for both LEDs on both supplies, and I have the supply and forward voltages.
    call: led_resistor(supply_v=5, forward_v=1.8)
    call: led_resistor(supply_v=9, forward_v=1.8)
    call: led_resistor(supply_v=5, forward_v=3.1)
    call: led_resistor(supply_v=9, forward_v=3.1)
  - |
    kind: parallel
    let r: rand(10, 99)
    user: What do four identical {{r}} ohm resistors give in series, and what in parallel?
    think: I need the resistance in both arrangements, and I have the resistor values.
    call: equivalent_resistance(resistors=[r, r, r, r], arrangement='series')
    call: equivalent_resistance(resistors=[r, r, r, r], arrangement='parallel')
  - |
    kind: parallel
    user: For R = 40 Ω and C = 22 µF in series, find the impedance at 50 Hz, 400 Hz and 2.5 kHz.
    think: I need the impedance at all three frequencies, and I have the frequencies and components.
    call: circuit_impedance(frequency_hz=50, components={'r_ohm': 40, 'c_uf': 22})
    call: circuit_impedance(frequency_hz=400, components={'r_ohm': 40, 'c_uf': 22})
    call: circuit_impedance(frequency_hz=2500, components={'r_ohm': 40, 'c_uf': 22})
  - |
    kind: parallel
    user: A 100 µF capacitor is in series with 560 Ω. Give the time constant and the impedance at 60 Hz.
    think: I need the time constant and the impedance, and I have the resistance, capacitance and frequency.
    call: circuit_rc_time_constant(resistance=560, capacitance=0.0001)
    call: circuit_impedance(frequency_hz=60, components={'r_ohm': 560, 'c_uf': 100})
  - |
    kind: parallel
    user: Find the resistance of 4k7 and 3k3 end to end, then the time constants of a 10 mF capacitor with 100 Ω and with 250 Ω.
    think: I need the combined resistance and both time constants, and I have the resistances and capacitance.
    call: equivalent_resistance(resistors=[4700, 3300])
    call: circuit_rc_time_constant(resistance=100, capacitance=0.01)
    call: circuit_rc_time_constant(resistance=250, capacitance=0.01)
  - |
    kind: ask
    offer: led_resistor
    user: Which resistor does my 2 V LED need?
    think: I need the LED resistor, and I have the forward voltage but no supply voltage, so I must ask.
    say: What voltage is your supply?
    user: 3.3 volts
    think: I need the LED resistor, and I have the supply and forward voltages.
    call: led_resistor(supply_v=3.3, forward_v=2)
  - |
    kind: no_fit
    offer: led_resistor
    user: How many lumens does a 3.2 V LED give at 20 mA on a 5 V supply?
    think: I need the LED's brightness, but no tool fits.
    say: I can't work out brightness; the LED's datasheet will list it.
  - |
    kind: no_fit
    offer: circuit_rc_time_constant
    user: How many years will a 1000 µF electrolytic capacitor behind 50 Ω last at 70 °C?
    think: I need the capacitor's lifetime, but no tool fits.
    say: I can't estimate service life, which depends on the maker's endurance rating.
  - |
    kind: no_tool
    offer: equivalent_resistance
    user: What does the gold band on a resistor mean?
    think: I need the meaning of the gold band, which takes no tool.
    say: As the last band, gold means a tolerance of ±5%.
