tools:
  dna.translate:
    doc: Translate a DNA sequence into protein.
    params:
      sequence: str | Upper-case bases with no spaces or end marks
      frame: int = 1 | Reading frame, 1 to 3
      code: standard/mitochondrial/bacterial = standard
      stop_at_stop: bool = true | End at the first stop codon
    returns: "{'residues': len(sequence) // 3}"
  hardy_weinberg:
    doc: Expected genotype frequencies at equilibrium.
    params:
      allele_frequency: float | Frequency of the recessive allele, from 0 to 1
      population?: int | Gives head counts as well
    returns: "{'carriers': round(2 * allele_frequency * (1 - allele_frequency), 4)}"
  punnett_cross:
    doc: Offspring ratios of a cross.
    params:
      parents: str[] | The two genotypes, with the dominant allele in capitals, e.g. Aa
      dominance: complete/incomplete/codominant = complete
    returns: "{'table_id': rand(100, 999)}"
  genome.locate_gene:
    doc: Chromosomal position of a gene.
    params:
      symbol: str | Gene symbol
      species: str | Latin binomial, e.g. Bos taurus
      flank_bp: int = 0 | Extra base pairs on each side
    returns: "{'start': rand(100000, 9000000)}"
scripts:
  - |
    kind: single
    user: Translate 5'-atg gcc tta gga taa-3' using the mitochondrial code.
    think: I need the protein, and I have the sequence.
    call: dna_translate(sequence='ATGGCCTTAGGATAA', code='mitochondrial')
  - |
    kind: single
    let q: rand(2, 40)
    user: On an island of 6,400 people a recessive allele has a frequency of {{q}}%. How many carriers are expected?
    think: I need the expected carriers, and I have the allele frequency.
    call: hardy_weinberg(allele_frequency=round(q / 100, 2), population=6400)
  - |
    kind: single
    user: Cross a heterozygous tall pea plant with a homozygous recessive one. Use T for tall.
    think: I need the offspring ratios, and I have the parents' genotypes.
    call: punnett_cross(parents=['Tt', 'tt'])
  - |
    kind: single
    pick g: ['CFTR', 'FOXP2', 'MYH7']
    user: Where is {{g}} in the human genome? Include 2 kb either side.
    think: I need the gene's position, and I have the gene {{g}} and the species.
    call: genome_locate_gene(symbol=g, species='Homo sapiens', flank_bp=2000)
  - |
    kind: parallel
    user: Locate Pax6 and Shh in both the house mouse and the brown rat.
    think: I need both genes' positions in both species, and I have the genes and species.
    call: genome_locate_gene(symbol='Pax6', species='Mus musculus')
    call: genome_locate_gene(symbol='Shh', species='Mus musculus')
    call: genome_locate_gene(symbol='Pax6', species='Rattus norvegicus')
    call: genome_locate_gene(symbol='Shh', species='Rattus norvegicus')
  - |
    kind: parallel
    user: Translate GATGCCTGAACT in all three forward frames, reading through any stops.
    think: I need the translation in all three frames, and I have the sequence.
    call: dna_translate(sequence='GATGCCTGAACT', frame=1, stop_at_stop=false)
    call: dna_translate(sequence='GATGCCTGAACT', frame=2, stop_at_stop=false)
    call: dna_translate(sequence='GATGCCTGAACT', frame=3, stop_at_stop=false)
  - |
    kind: parallel
    user: Give equilibrium genotype frequencies when q is 0.15, and when one allele in fifty is recessive.
    think: I need the genotype frequencies for both cases, and I have the allele frequencies.
    call: hardy_weinberg(allele_frequency=0.15)
    call: hardy_weinberg(allele_frequency=0.02)
  - |
    kind: parallel
    user: Snapdragon colour shows incomplete dominance. Work out Rr x Rr, and the genotype counts in a field of 900 where r has frequency 0.35.
    think: I need the cross and the field's counts, and I have the genotypes and allele frequency.
    call: punnett_cross(parents=['Rr', 'Rr'], dominance='incomplete')
    call: hardy_weinberg(allele_frequency=0.35, population=900)
  - |
    kind: parallel
    user: Find lacZ in E. coli, and translate atgaccatgatt with the bacterial table.
    think: I need the gene's position and the translation, and I have the gene, species and sequence.
    call: genome_locate_gene(symbol='lacZ', species='Escherichia coli')
    call: dna_translate(sequence='ATGACCATGATT', code='bacterial')
  - |
    kind: ask
    offer: dna_translate
    user: Translate my insert in the second reading frame.
    think: I need to translate the insert, but I have no sequence, so I must ask.
    say: What is the insert's DNA sequence?
  - |
    kind: no_fit
    offer: dna_translate
    user: Which patient did the sample ATGCGTACGTTA come from?
    think: I need the patient behind the sample, but no tool fits.
    say: I can't trace a sequence to a person.
  - |
    kind: no_fit
    offer: genome_locate_gene
    user: How strongly is BRCA2 expressed in human liver tissue?
    think: I need the gene's expression level, but no tool fits.
    say: I can't look up expression levels, only where a gene lies.
  - |
    kind: no_tool
    offer: punnett_cross
    user: Who first described dominant and recessive traits in pea crosses?
    think: I need the discoverer of dominant and recessive traits, which takes no tool.
    say: Gregor Mendel, in a paper published in 1866.
