# Model-written, and not validated against people's ratings. For `critbench sweep`, and `gate --rubric advertising`.
format: 1
name: advertising
description: Advertising copy, on 28 yes/no questions in the four categories of Torrance's tests.
criteria:
  - criterion_id: clear_offer
    category: fluency
    dimension: coherence
    description: Could a reader say, after one reading, what is offered?
  - criterion_id: one_message
    category: fluency
    dimension: coherence
    description: Is there one main message that all the rest supports?
  - criterion_id: opening_pulls
    category: fluency
    dimension: coherence
    description: Does the first line give the intended reader a reason to read the second?
  - criterion_id: line_leads_on
    category: fluency
    dimension: coherence
    absence: false
    description: Does each line lead to the next, so that their order could not be shuffled?
  - criterion_id: every_line_works
    category: fluency
    dimension: coherence
    absence: true
    description: Would cutting any one sentence lose something that the piece needs?
  - criterion_id: reads_aloud
    category: fluency
    dimension: coherence
    description: Would it sound like a person if it were read aloud?
  - criterion_id: next_step
    category: fluency
    dimension: coherence
    description: Is it plain what the reader should do or think next?

  - criterion_id: readers_side
    category: flexibility
    dimension: judgment
    description: Does it start from the reader's situation, ahead of the seller's?
  - criterion_id: meets_doubt
    category: flexibility
    dimension: judgment
    description: Does it meet the doubt that would most likely stop this reader?
  - criterion_id: head_and_heart
    category: flexibility
    dimension: judgment
    description: Does it give both a practical reason and something to feel?
  - criterion_id: reframes
    category: flexibility
    dimension: judgment
    description: Does it make the reader see the product, or the problem, in a different way?
  - criterion_id: change_of_tone
    category: flexibility
    dimension: judgment
    description: Does the tone shift at least once, in a way that serves the message?
  - criterion_id: uses_its_medium
    category: flexibility
    dimension: judgment
    description: Does it make use of where or when it will be read or heard?
  - criterion_id: idea_extends
    category: flexibility
    dimension: judgment
    description: Could its idea carry a second, different piece in the same campaign?

  - criterion_id: fresh_angle
    category: originality
    dimension: originality
    description: Is its central idea other than the first that its category would suggest to most writers?
  - criterion_id: true_observation
    category: originality
    dimension: originality
    absence: false
    description: Does it rest on an observation about people that is true and seldom said?
  - criterion_id: own_phrasing
    category: originality
    dimension: originality
    absence: true
    description: Is it written in its own words throughout, without advertising's stock phrases?
  - criterion_id: ownable
    category: originality
    dimension: originality
    description: Would it stop making sense if an ordinary rival put its name to it?
  - criterion_id: memorable_line
    category: originality
    dimension: originality
    description: Is there a line that a reader might repeat to someone else?
  - criterion_id: form_chosen
    category: originality
    dimension: originality
    description: Does its shape differ from the usual run of question, benefits and command?
  - criterion_id: surprise_sells
    category: originality
    dimension: originality
    absence: false
    description: Is there a surprise that leads to the product, and does not distract from it?

  - criterion_id: concrete_fact
    category: elaboration
    dimension: voice
    description: Does it use a concrete fact where a vague boast could have stood?
  - criterion_id: fact_to_benefit
    category: elaboration
    dimension: voice
    description: Does it show what a feature changes in the reader's day?
  - criterion_id: pictured_scene
    category: elaboration
    dimension: voice
    description: Is there a moment that the reader can see, hear or feel?
  - criterion_id: particular_reader
    category: elaboration
    dimension: voice
    description: Is there a detail that its intended reader would recognise and others might miss?
  - criterion_id: reason_to_believe
    category: elaboration
    dimension: voice
    absence: false
    description: Is its main claim backed by a reason, without unsupported superlatives, figures or testimonials?
  - criterion_id: distinct_voice
    category: elaboration
    dimension: voice
    description: Does it keep a voice that could be described in a few words and told from others?
  - criterion_id: close_pays_off
    category: elaboration
    dimension: voice
    description: Does the last line complete or turn the opening idea, beyond repeating it?
