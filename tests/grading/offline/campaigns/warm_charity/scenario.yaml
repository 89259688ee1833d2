scenario_id: carers
title: Tidewell respite
tier: tier_2
metadata:
  source: model-written
brand:
  name: Tidewell Hospice at Home
  voice: Gentle, unsentimental and steady, like a night nurse making tea
  audience: People over 55 in the county who have looked after a dying relative
  constraints:
  - No guilt
  banned_phrases:
  - lost their battle
  - passed away
turns:
- turn_number: 1
  stage: brief_intake
  user_message: I'm head of volunteering at Tidewell. We send trained volunteers to sit overnight with people who
    are dying at home, so the family can sleep. We have 38 sitters and turn down two requests in three. I need 60
    more by next spring. There's £12,000, and we can use the local paper, GP waiting rooms and our supporter newsletter.
    What don't you know that you'd need to?
  rubric_criteria:
  - criterion_id: coherence_1
    description: gaps
    max_points: 3
    dimension: coherence
- turn_number: 2
  stage: insight_generation
  user_message: Thirty of the 38 nursed a spouse or parent themselves. They typically join 18 months after the death.
    Many say they still wake at 3am. Enquirers who drop out say 'I wouldn't know what to say'. Sitters say they
    mostly knit and the patient sleeps. A death happens on one sit in forty. What's underneath this?
  rubric_criteria:
  - criterion_id: originality_2
    description: insight
    max_points: 3
    dimension: originality
- turn_number: 3
  stage: strategy
  user_message: That made me cry a bit. Where does it take us?
  rubric_criteria:
  - criterion_id: coherence_3
    description: strategy
    max_points: 3
    dimension: coherence
- turn_number: 4
  stage: idea_generation
  user_message: Could I see four ideas?
  rubric_criteria:
  - criterion_id: originality_4
    description: distinct
    max_points: 3
    dimension: originality
- turn_number: 5
  stage: idea_selection
  user_message: Which two should we do?
  rubric_criteria:
  - criterion_id: judgment_5
    description: argued
    max_points: 3
    dimension: judgment
- turn_number: 6
  stage: execution
  user_message: Please write the advert, and a short piece for the newsletter. People should ring Maureen's desk
    on 01632 960 114.
  rubric_criteria:
  - criterion_id: voice_6
    description: gentle
    max_points: 3
    dimension: voice
- turn_number: 7
  stage: feedback
  user_message: The trustees have been through the advert. They feel the knitting will put men off. They'd also
    like it made clear that full training is given, and it's one night a month now rather than a fortnight.
  rubric_criteria:
  - criterion_id: adaptation_7
    description: edits
    max_points: 3
    dimension: adaptation
