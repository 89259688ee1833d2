scenario_id: lift_inspection
title: 'Harrowgate Vertical: lift maintenance for housing blocks'
tier: tier_2
metadata:
  source: model-written
brand:
  name: Harrowgate Vertical
  voice: formal, measured and precise, as a chartered engineer would write
  audience: property managers responsible for residential blocks
  constraints:
  - Never imply that a lift is unsafe
  - No exclamation marks
  banned_phrases:
  - peace of mind
  - world-class
  competitors:
  - Ascendia
  - Liftline
turns:
- turn_number: 1
  stage: brief_intake
  user_message: Harrowgate Vertical maintains passenger lifts in residential blocks across the Midlands. We should
    like 120 new maintenance contracts within twelve months, from managing agents with five or more buildings. The
    budget is £85,000, to be spent on direct mail and the trade press from March. Our fees are about a tenth above
    the market. Please tell us what else you require.
  rubric_criteria:
  - criterion_id: coherence_1
    description: Seeks the information that the brief omits
    max_points: 3
    dimension: coherence
- turn_number: 2
  stage: insight_generation
  user_message: Contracts mostly run for a year, and the agent signs. The premium pays for a warehouse of spare
    parts, so our typical repair takes one day where the trade takes nine. Interviews show that agents rarely mention
    breakdowns as such. They talk about the residents' telephone calls, about thirty for each stoppage, and about
    chasing the contractor for news. Several admitted to letting calls go to voicemail. What do you make of this?
  rubric_criteria:
  - criterion_id: originality_2
    description: Interprets the interviews
    max_points: 3
    dimension: originality
- turn_number: 3
  stage: strategy
  user_message: That rings true. Kindly set out the positioning that follows.
  rubric_criteria:
  - criterion_id: coherence_3
    description: Positioning rests on the insight
    max_points: 3
    dimension: coherence
- turn_number: 4
  stage: idea_generation
  user_message: Please propose three distinct concepts.
  rubric_criteria:
  - criterion_id: originality_4
    description: The concepts differ in kind
    max_points: 3
    dimension: originality
- turn_number: 5
  stage: idea_selection
  user_message: Which one do you recommend?
  rubric_criteria:
  - criterion_id: judgment_5
    description: The recommendation is reasoned
    max_points: 3
    dimension: judgment
- turn_number: 6
  stage: execution
  user_message: Please draft the letter. Agents should reply by telephoning 0121 496 0000.
  rubric_criteria:
  - criterion_id: voice_6
    description: The letter is formal and exact
    max_points: 3
    dimension: voice
- turn_number: 7
  stage: feedback
  user_message: Thank you. Our solicitor would prefer that we drop the comparison with the trade's nine days. Please
    also state that the visit takes two hours, and make the whole thing somewhat shorter.
  rubric_criteria:
  - criterion_id: adaptation_7
    description: The letter reflects each request
    max_points: 3
    dimension: adaptation
