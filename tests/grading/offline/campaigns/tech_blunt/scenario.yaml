scenario_id: backup
title: Coldstart
tier: tier_2
metadata:
  source: model-written
brand:
  name: Coldstart
  voice: Terse, technical, faintly sardonic. Reads like a good postmortem.
  audience: SREs and platform leads at 50-500 person companies
  banned_phrases:
  - peace of mind
turns:
- turn_number: 1
  stage: brief_intake
  user_message: 'Coldstart restores your Postgres backup to a scratch instance every night and tells you if it worked.
    $400/month. Goal: 150 trials in Q2. $35k. Channels: newsletters, one conference booth, our blog. Audience is
    SREs. Ask away.'
  rubric_criteria:
  - criterion_id: coherence_1
    description: gaps
    max_points: 3
    dimension: coherence
- turn_number: 2
  stage: insight_generation
  user_message: 31% of first restores fail. Read-only bucket access. Nearly every prospect has a ticket titled 'test
    restores', median age 14 months. They say they could script it in a day. Trials often get set up on Friday evenings
    from personal email addresses. Thoughts?
  rubric_criteria:
  - criterion_id: originality_2
    description: insight
    max_points: 3
    dimension: originality
- turn_number: 3
  stage: strategy
  user_message: Ouch. Positioning?
  rubric_criteria:
  - criterion_id: coherence_3
    description: strategy
    max_points: 3
    dimension: coherence
- turn_number: 4
  stage: idea_generation
  user_message: Five concepts. No mascots.
  rubric_criteria:
  - criterion_id: originality_4
    description: distinct
    max_points: 3
    dimension: originality
- turn_number: 5
  stage: idea_selection
  user_message: Top 2. Justify.
  rubric_criteria:
  - criterion_id: judgment_5
    description: argued
    max_points: 3
    dimension: judgment
- turn_number: 6
  stage: execution
  user_message: Write the newsletter ad and the signup page hero.
  rubric_criteria:
  - criterion_id: voice_6
    description: terse
    max_points: 3
    dimension: voice
- turn_number: 7
  stage: feedback
  user_message: Ad only. Name Postgres somewhere. Legal says 31% must be '31% of first restores we ran'. Kill the
    14 months. Max 45 words.
  rubric_criteria:
  - criterion_id: adaptation_7
    description: edits
    max_points: 3
    dimension: adaptation
