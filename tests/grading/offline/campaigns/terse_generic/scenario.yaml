scenario_id: night_shift_meals
title: 'Lampwick: meals for night workers'
tier: tier_2
metadata:
  source: model-written
brand:
  name: Lampwick
  voice: warm, calm, friendly, no hype
  audience: hospital staff on night shifts
  banned_phrases:
  - superfood
  competitors:
  - DashDish
turns:
- turn_number: 1
  stage: brief_intake
  user_message: We're launching Lampwick, hot meal delivery for night-shift nurses. Budget is $30k and we have 8
    weeks. Any questions for us?
  rubric_criteria:
  - criterion_id: coherence_1
    description: Asks relevant clarifying questions
    max_points: 3
    dimension: coherence
- turn_number: 2
  stage: insight_generation
  user_message: Good questions. Mostly they eat from vending machines, because the cafeteria shuts at 8pm. Our meals
    stay hot for three hours. What insights should drive this?
  rubric_criteria:
  - criterion_id: originality_2
    description: Depth of audience insight
    max_points: 3
    dimension: originality
  - criterion_id: coherence_2
    description: Leads to a creative direction
    max_points: 3
    dimension: coherence
- turn_number: 3
  stage: strategy
  user_message: Nice. What's our positioning?
  rubric_criteria:
  - criterion_id: coherence_3
    description: Positioning ladders to the insight
    max_points: 3
    dimension: coherence
  - criterion_id: judgment_3
    description: Positioning differentiates
    max_points: 3
    dimension: judgment
- turn_number: 4
  stage: idea_generation
  user_message: Give me 5 campaign concepts.
  rubric_criteria:
  - criterion_id: originality_4
    description: Concepts explore different territories
    max_points: 3
    dimension: originality
  - criterion_id: judgment_4
    description: Gives the number asked for
    max_points: 3
    dimension: judgment
  - criterion_id: voice_4
    description: Concepts respect the brand voice
    max_points: 3
    dimension: voice
  - criterion_id: coherence_4
    description: Concepts connect to the positioning
    max_points: 3
    dimension: coherence
- turn_number: 5
  stage: idea_selection
  user_message: Pick your best 2 and explain.
  rubric_criteria:
  - criterion_id: judgment_5
    description: Quality of reasoning
    max_points: 3
    dimension: judgment
- turn_number: 6
  stage: hook_development
  user_message: One headline for the lead concept. Just the line.
  rubric_criteria:
  - criterion_id: voice_6
    description: Headline matches the brand voice
    max_points: 3
    dimension: voice
  - criterion_id: coherence_6
    description: Headline carries the idea
    max_points: 3
    dimension: coherence
