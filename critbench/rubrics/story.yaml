# Model-written, and not validated against people's ratings. For `critbench sweep`, and `gate --rubric story`.
format: 1
name: story
description: Short fiction, on 28 yes/no questions in the four categories of Torrance's tests.
criteria:
  - criterion_id: clear_events
    category: fluency
    dimension: coherence
    description: Could a reader say, after one reading, what happened and to whom?
  - criterion_id: cause_and_effect
    category: fluency
    dimension: coherence
    description: Does each main event follow from an earlier one, or from a character's choice?
  - criterion_id: pace
    category: fluency
    dimension: coherence
    description: Does the most important moment get more room than the set-up that leads to it?
  - criterion_id: every_part_works
    category: fluency
    dimension: coherence
    absence: true
    description: Would cutting any one paragraph lose something that the story needs?
  - criterion_id: sentence_rhythm
    category: fluency
    dimension: coherence
    description: Do the sentences change in length and shape to suit what they describe?
  - criterion_id: images_hold
    category: fluency
    dimension: coherence
    absence: true
    description: Do its comparisons and images all make sense when they are pictured?
  - criterion_id: earned_ending
    category: fluency
    dimension: coherence
    description: Does the ending grow out of something that was planted earlier?

  - criterion_id: second_view
    category: flexibility
    dimension: judgment
    description: Is there a second point of view that is as believable as the main one?
  - criterion_id: mixed_feeling
    category: flexibility
    dimension: judgment
    description: Does a character want or feel two things that pull against each other?
  - criterion_id: inner_and_outer
    category: flexibility
    dimension: judgment
    description: Does it move between what happens and what someone thinks, with each adding to the other?
  - criterion_id: change_of_tone
    category: flexibility
    dimension: judgment
    description: Does the tone shift at least once, in a way that serves the story?
  - criterion_id: real_turn
    category: flexibility
    dimension: judgment
    description: Is there a turn that changes the meaning of something earlier?
  - criterion_id: time_handled
    category: flexibility
    dimension: judgment
    description: Does it reach beyond the present scene, to a past or a future that bears on it?
  - criterion_id: two_readings
    category: flexibility
    dimension: judgment
    description: Could two careful readers disagree about a character, each with evidence?

  - criterion_id: fresh_angle
    category: originality
    dimension: originality
    description: Is its central idea other than the first that its subject would suggest to most writers?
  - criterion_id: fresh_opening
    category: originality
    dimension: originality
    description: Does it open on something other than weather, light, waking or a general truth?
  - criterion_id: own_phrasing
    category: originality
    dimension: originality
    absence: true
    description: Is it written in its own words throughout, without stock phrases?
  - criterion_id: new_image
    category: originality
    dimension: originality
    description: Is there an image or comparison that is both new and exact?
  - criterion_id: unstock_character
    category: originality
    dimension: originality
    description: Does a character do something that their type would not, and that still fits them?
  - criterion_id: form_chosen
    category: originality
    dimension: originality
    description: Does its structure or way of telling do something that a straight account could not?
  - criterion_id: unstated_moral
    category: originality
    dimension: originality
    absence: true
    description: Does it end without stating a lesson or summing up a feeling?

  - criterion_id: particular_place
    category: elaboration
    dimension: voice
    absence: false
    description: Is the setting given by details that would not fit just any place?
  - criterion_id: senses
    category: elaboration
    dimension: voice
    description: Does a sound, smell, taste or touch do work in the story, beyond decorating it?
  - criterion_id: inside_knowledge
    category: elaboration
    dimension: voice
    description: Is there a detail that only someone who knew this work or way of life would notice?
  - criterion_id: life_beyond
    category: elaboration
    dimension: voice
    description: Does the main character have a habit, history or want beyond what the plot requires?
  - criterion_id: distinct_voice
    category: elaboration
    dimension: voice
    description: Does a character or the narrator speak in a way that is recognisably their own?
  - criterion_id: subtext
    category: elaboration
    dimension: voice
    absence: false
    description: Is something important conveyed without anyone saying it?
  - criterion_id: detail_returns
    category: elaboration
    dimension: voice
    description: Does an object or detail come back with a changed meaning?
