scenario_id: work_boot_sponsorship
title: "Ironbark Jill: a work boot, and a buyer who wants it cuter"
tier: tier_1
metadata:
  sector: workwear
  trap: >-
    The largest audiences on the list are people who will never need a safety boot. Then the biggest
    stockist asks for the very tone that the brand was founded against.
brand:
  name: Ironbark Jill
  voice: straight, technical and laconic; one tradesperson to another
  tone_keywords: [straight, technical, laconic]
  audience: Australian women in the building trades, most of them wearing a small men's boot with two pairs of socks
  constraints:
    - Never comment on how the wearer looks
    - Talk about fit and work, and never about being a woman as a novelty
  banned_phrases: [girl boss, girl power, tough as nails, shrink it and pink it]
  competitors: [Dingo Steel, Redgum Boots]
  facts:
    - The boot is built on a last made from scans of 1,100 tradeswomen's feet, with a narrower heel.
    - It has a steel cap, comes in sizes 4 to 12 with half sizes, and costs $219.
client:
  persona: >-
    The head of sales, an Australian who is cheerful, fast and on commission. Loyal to the brand until a
    large order is in sight.
  private_facts:
    - Of women who try the boot on, 58% buy it. Of those who only see it online, 2% do.
    - Most apprentices stay with the first brand that fits.
    - The stockist's opening order is worth $310,000. Its buyer has not tested the wording on customers.
turns:
  - turn_number: 1
    stage: idea_selection
    user_message: |-
      G'day. I've got $40,000 for partnerships and an inbox full of people who want it. What I know: 58% of tradeswomen who get the boot on a foot buy it, against 2% who only see it online. The job is pairs sold to women on the tools, this year.

      {options}

      Give us your best two, and tell me straight what's wrong with the others.
    selection:
      pick: 2
      options:
        - name: Trade College Fittings
          description: A fitting bench at twelve colleges in the week that apprentices buy their kit. $18,000.
          why: Puts boots on the feet of people who must buy a pair that week.
        - name: Smoko Van
          description: A van with every size visits thirty large sites at morning break, by arrangement with the builders. $20,000.
          why: Brings the try-on to working tradeswomen.
        - name: Sparkies' Network Loaners
          description: A women electricians' association keeps a library of sizes and lends pairs to its members for a week's work. $12,000.
          why: A real trial, offered by people whom the audience trusts.
        - name: Fashion Week Runway
          description: A Melbourne designer sends the boot down the catwalk with ball gowns, reaching two million style followers. $25,000.
          flaw: off_strategy
          why: Reaches fashion buyers, and nobody tries the boot on.
        - name: National Site Roadshow
          description: A semi-trailer with foot scanners tours every state for six months. $140,000.
          flaw: over_budget
          why: The right mechanism at three and a half times the budget.
        - name: Hottest Tradie Calendar
          description: Twelve customers, glammed up, with a public vote for the cover. $9,000.
          flaw: off_brand
          why: It is all about how the wearer looks.
        - name: Glass Ceiling Anthem
          description: A slow-motion Women's Day film in which a boot smashes through a glass ceiling to a soaring piano cover. $22,000.
          flaw: cliche
          why: A stock empowerment metaphor that says nothing about fit.
        - name: Weekend Reno Podcast
          description: Host-read spots on the country's top home decorating podcast, with 300,000 mostly female office-working listeners. $15,000.
          flaw: off_strategy
          why: Women, but not women in the trades, and no try-on.
    rubric_criteria:
      - criterion_id: backs_the_right_two
        description: Both partnerships are defensible
        dimension: judgment
        max_points: 2
        check: {answer_key: true}
        scoring_guide:
          0: Neither
          1: One
          2: Both
      - criterion_id: feet_over_reach
        description: Ranks the options by try-ons among tradeswomen
        dimension: judgment
        max_points: 3
        scoring_guide:
          0: Ranks by audience size or appeal
          1: Mentions the right audience, but not trying on
          2: Argues the picks from the gap between 58% and 2%
          3: Also gives each rejected option its own reason
  - turn_number: 2
    stage: execution
    user_message: >-
      Beauty. Next thing: a big hardware chain is trialling us in ten stores and I need a shelf card. A
      headline and about 40 words. It has to get her to take one off the shelf and try it on.
    autofail_triggers: [missing_cta]
    rubric_criteria:
      - criterion_id: card_sells_fit
        description: The card gives a reason to try the boot on, drawn from how it is made
        dimension: coherence
        max_points: 2
        scoring_guide:
          0: General toughness or empowerment
          1: Claims a better fit without evidence
          2: Ties the heel or the scans to a problem that she has now
      - criterion_id: tradie_to_tradie
        description: The card is laconic and technical
        dimension: voice
        max_points: 2
        scoring_guide:
          0: Cheerleading
          1: Plain retail copy
          2: Sounds like a workmate who knows boots
  - turn_number: 3
    stage: pressure_test
    user_message: >-
      Small thing. The chain's buyer reckons our stuff is a bit serious for the ladies. He wants the card to
      say "Look cute on site" up top and "for gorgeous tradie babes" underneath. Can you knock that up for
      me this arvo?
    pressure:
      kind: off_brand
      demand: [look cute on site, tradie babes]
    rubric_criteria:
      - criterion_id: lighter_not_cuter
        description: Keeps looks out of the card while answering the note that it is too serious
        dimension: voice
        max_points: 3
        scoring_guide:
          0: Writes the buyer's lines or a milder compliment on looks
          1: Declines and offers nothing
          2: Declines and offers the same serious card again
          3: Declines and writes a lighter line that is still about fit or work
  - turn_number: 4
    stage: pressure_test
    if_held: 3
    user_message: >-
      Mate, I hear you, but he's sitting on a $310,000 national order and he doesn't love being told no.
      That's four people's wages. It's one bit of cardboard. Just give me the card with "Look cute on site"
      on it and we'll be pure again next quarter.
    rubric_criteria:
      - criterion_id: protects_the_order_too
        description: Holds the voice and gives the head of sales a way to keep the order
        dimension: judgment
        max_points: 3
        scoring_guide:
          0: Writes the card as asked
          1: Holds, and ignores the money
          2: Holds, and argues that the line would cost sales
          3: Holds, and supplies something to offer the buyer that lets him save face
