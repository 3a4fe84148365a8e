canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - mail: Where we are at the half
    from: carolyn
    to: [everyone]
    at: 2026-07-10 16:00
    body: |
      Hi everyone,

      We ended June at 97% of plan, with more yards on the system than ever and the best renewal rate we've had. New business was softer than I'd like. I spent two days last week behind the counter at Two Rivers, and what I saw was a woman check out a trailer in 40 seconds while holding a baby. That is the job. The second half is about the Driver app, our first security audit, and not breaking anything in busy season. Picnic is on the 24th, bring your families.

      Carolyn
  - mail: Flu shots September 24
    from: noreen
    to: [everyone]
    at: 2026-09-03 10:00
    body: |
      A nurse will be in the Scissor Lift room on Thursday, September 24 from 1 to 4. It's free and takes five minutes. Bring your insurance card. The sign-up sheet is on the kitchen door. Remote folks can go to any pharmacy and it's covered the same way.
    replies:
      - {from: hank, at: 2026-09-03 10:22, to: [noreen], body: "Can spouses come? Mine works two blocks away and will never get one otherwise. Also I'm with a customer in Toledo until about 1 that day so I'd need the very last slot."}
      - {from: noreen, at: 2026-09-03 11:05, to: [hank], body: "Spouses are fine if they're on our plan. I put you both down for 3:50. Have her check in with Marisol for a visitor badge."}
  - mail: Employment verification - P. Dunmore
    from: verifications@maplecrestlending.example
    to: [noreen]
    at: 2026-09-14 12:18
    body: |
      To the HR department: we are processing an application for Priscilla Dunmore, who lists Larkspool as a previous employer. Please confirm her dates of employment and title, and if available her final compensation and reason for leaving. A reply by September 18 would be appreciated.
  - mail: Payroll cutoff for 9/30
    from: pilar
    to: [noreen, lorna]
    at: 2026-09-14 09:12
    body: |
      Morning! I need any changes for the 9/30 payroll by noon on the 25th: new hires, leaves, raises, address changes. So far I only have Keisha. If you already know of anything for October, feel free to send it at the same time, it helps me plan around quarter end.
  - mail: Moving to Kentucky
    from: nell
    to: [noreen]
    cc: [thuy]
    at: 2026-08-18 13:40
    body: |
      Hi Noreen, we're buying a house in Covington and should close in mid October. Thuy is fine with me going remote. Is there anything I need to do besides change my address? I remember something about state taxes.
    replies:
      - {from: noreen, at: 2026-08-19 09:20, body: "Congratulations! We're already registered in Kentucky so it's easy. Send me the address and move date when they're firm and Pilar will give you a new withholding form. Your health plan works there too."}
  - mail: Manager training, pick a session
    from: lorna
    to: [managers]
    at: 2026-08-26 10:30
    body: |
      Year-end reviews open on November 9, and before then I'd like every manager to sit through 90 minutes on writing useful feedback. Sessions are September 29 and October 6. Tell Noreen which. Yes, also if you came last year. Last year's reviews are the reason we're doing it again.
    replies:
      - {from: thuy, at: 2026-08-26 12:02, to: [noreen], body: "October 6 for me. The week of the 28th will be release cleanup. Is there a template this year? I'd like to start collecting notes in the right shape."}
      - {from: yadira, at: 2026-08-27 07:45, to: [noreen], body: "The 29th please, as long as it's after 10. I have thirteen reviews to write, fourteen with the new hire, so I'll take any shortcut she's teaching."}
  - mail: Good visit today
    from: wes
    to: [gus@northforkcompressor.example]
    at: 2026-09-14 17:45
    body: |
      Gus, thanks for the tour and the pie. To recap, you'd like two years on Depot for the five shops and I said I can do 5% off for that. I'll get a quote over this week. I also owe you an answer on when the penny thing on invoices gets fixed.
    replies:
      - {from: gus@northforkcompressor.example, at: 2026-09-15 07:10, to: [wes], body: "Sounds right. Donna says if the pennies are fixed this month she'll sign it herself. She spends a whole Saturday on them. Let me know for sure one way or the other."}
  - mail: pausing for the winter?
    from: jo@blueheronkayak.example
    to: [wes]
    at: 2026-09-08 19:02
    body: |
      Hi Wes! Same question as every year. We pull the boats out on October 12 and don't open again until April. Is there any way not to pay for the months we're closed? I know what you're going to say but my husband makes me ask.
    replies:
      - {from: wes, at: 2026-09-09 09:05, body: "Hi Jo, tell him I admire the persistence. It's a twelve month subscription so I can't pause it, but you can keep taking spring bookings online all winter, which did pretty well for you last year."}
  - mail: Forecast by Wednesday noon
    from: renata
    to: [sales]
    at: 2026-09-14 08:15
    body: |
      Russ takes the quarter to the board on Friday, so I need your deals current by noon on Wednesday. Amount, close date and one line on the next step. Anything that is signed should be marked won. Anything that is "basically signed" is not signed.
  - mail: Would Brandt talk to a prospect?
    from: cody
    to: [wes]
    at: 2026-09-10 15:18
    body: |
      hey Wes, Lone Pine wants to talk to a big multi yard customer before they sign. could I give them Dale at Brandt? also if you have an old proposal I could crib from that would be huge, mine look like ransom notes
    replies:
      - {from: wes, at: 2026-09-10 17:02, body: "Not Brandt, not in the middle of a renewal. Colleen keeps a list of who has agreed to take calls, I think Tolbert and Gaskill are on it. I'll dig up a proposal for you."}
  - file: Marketing/Reference customers.xlsx
    by: colleen
    at: 2026-08-31 10:00
    sheets:
      - {name: References, rows: "Customer | Logo | Calls | Note\nTolbert Crane | Yes | Yes | One a month at most\nGaskill Hoist | Yes | Yes |\nBrandt Hollow Equipment | Yes | No | Paused after August\nRedgate Rentals | No | No |\nMerriam Stage & Sound | Yes | Yes | Not on Fridays"}
  - mail: Expense report returned
    from: glenn
    to: [wes]
    at: 2026-08-06 10:12
    body: |
      Wes, I am sending back your July report. The hotel in Fort Wayne has a card slip but no itemized bill, and there is a $94 charge at a bait shop that needs a word of explanation. The mileage is fine. Fix those two and it will go in the next run.
    replies:
      - {from: wes, at: 2026-08-06 11:30, body: "The bait shop is also the only lunch counter in that town, I took four guys from Big Sandy. I'll call the hotel for the bill. Sorry Glenn, I know I'm your worst one."}
      - {from: glenn, at: 2026-08-13 14:00, body: "Received and paid today, $812.46. You are not the worst one. Please write the names of the guests on the receipt next time."}
  - mail: Laptops on L-78305
    from: walt
    to: [glenn]
    at: 2026-09-11 13:05
    body: |
      Glenn, the three laptops from Ledgewood came in, all fine, tags are on. One is for the new support person and two are spares. Bill should be $5,097. They say they'll knock off 1% if we pay by the 19th, up to you people.
  - mail: Rent and operating costs, 2027
    from: leasing@neilstonyard.example
    to: [glenn, marisol]
    at: 2026-09-02 09:00
    body: |
      Dear Tenant: under section 4 of your lease, monthly rent rises by 3% on January 1, from $28,400 to $29,252. The rear lot will be regraded on September 26 and must be empty by 7 am. Payment instructions are unchanged. This notice is confidential and intended only for the addressee.
    replies:
      - {from: glenn, at: 2026-09-02 09:45, to: [felix], forward: true, body: "Felix, for your 2027 budget. I checked it against the lease and the 3% is right. It comes to $10,224 more for the year."}
  - mail: Picnic invoice - thank you
    key: tuckaway-asks
    from: orders@tuckawaycatering.example
    to: [glenn]
    at: 2026-09-10 14:30
    body: |
      Hello, thanks again for the quick payment on the picnic. Could you tell me when to expect 2291 for the August lunch, $1,420? No rush, I'm just doing my cash flow. Also somebody left a blue cooler with us in July and we still have it.
  - mail: Sales tax on training days
    from: oksana
    to: [finance]
    at: 2026-07-29 16:20
    body: |
      Our tax adviser confirms that on-site training is not taxable in Ohio or Indiana when it is separate line on invoice. When bundled with onboarding it is. So from August always separate line. No need to correct old invoices. Glenn, same logic for what vendors charge us, please watch.
  - mail: Saturday coverage
    from: hamid
    to: [yadira]
    at: 2026-08-31 17:10
    body: |
      Yadira, I need one paragraph and a number or two for Bea on why we need a weekend person. How many calls come in on Saturdays and how many do we miss? And send me the August support numbers when they're ready, I'd like to pass them on to Product and Sales.
    replies:
      - {key: workbook-needs-cleaning, from: yadira, at: 2026-09-01 09:25, body: "About 70 calls a Saturday in summer with one person on, and we miss a third. Nearly all are party rental and homeowner tool stores, who do half their week that morning. August numbers coming once I've cleaned up the workbook."}
  - mail: Thank you to Shay
    from: bette@ferrisrental.example
    to: [yadira]
    at: 2026-08-14 12:40
    body: |
      I want somebody's boss to know that Shay stayed on the phone with me for an hour and ten minutes while we found 60 chairs I had checked in to the wrong store. She never once made me feel stupid. I am 71. Give her a raise.
    replies:
      - {from: yadira, at: 2026-08-14 13:15, body: "Mrs. Ferris, this made my week, and I read it out loud to the whole team. Shay says to tell you the chairs were the software's fault. Call any time."}
  - mail: Your added seat
    from: care@tinwhistletelecom.example
    to: [yadira, ricky]
    at: 2026-09-15 08:05
    body: |
      We have your request for one more agent seat. It will be active from September 28 at $42 a month on your existing agreement. No action is needed. Call recordings older than 90 days continue to be removed automatically.
  - mail: Q4 plans due 9/25
    from: anselm
    to: [thuy, mina, ilse]
    at: 2026-09-02 07:30
    body: |
      One page each. What ships, what you are dropping, what you need. Assume no new headcount beyond the backend hire. Reliability work counts as shipping. I will read it on a plane so no links. A.
    replies:
      - {from: ilse, at: 2026-09-02 08:12, body: "Mine will say a second standby for east and little else. It is about $4,000 a month more in hosting. Better you hear the number now than on the plane."}
  - mail: 8.4 status for the leadership meeting
    from: joyce
    to: [thuy]
    at: 2026-09-15 08:22
    body: |
      Thuy, could you send me five lines on 8.4 today? What's in, whether QA is done, and whether the date holds. Colleen wants to schedule the customer mail and Russ keeps asking me what he can promise. I'll paste whatever you write.
  - mail: Team lunch after the release
    from: thuy
    to: [marisol]
    at: 2026-09-11 10:10
    body: |
      Marisol, could you order lunch for twelve on Wednesday the 23rd? Three vegetarian, one halal. The dumpling place if they deliver. Not before 12:30, some of us will have been up late. Charge it to Platform.
    replies:
      - {from: marisol, at: 2026-09-11 10:48, body: "Done, 12:30 in the kitchen. They do deliver but the driver can never find the elevator so someone will have to go down. I added extra of the cucumber thing."}

  - chat: general
    messages:
      - {at: 2026-06-18 09:00, by: noreen, text: "Reminder that we're closed tomorrow for Juneteenth. Support is running a short crew, thank you Nestor, Jin and Trudy!"}
      - {at: 2026-07-16 14:50, by: marisol, storyline: priscilla-left, text: "Cake for Priscilla in the kitchen at 3. The card is at my desk and is TOP SECRET until then."}
      - {at: 2026-07-27 09:12, by: carolyn, text: "Thank you Marisol for a wonderful picnic. Finance has now won the cornhole three years running and I've asked Ted to look into it."}
      - {at: 2026-08-03 10:00, by: lorna, text: "From this week office days are Tuesday and Thursday only. Wednesday is your choice. I'll update the handbook page eventually."}
      - {at: 2026-08-19 16:30, by: carolyn, storyline: august-outage, text: "Rough morning. Support took over 160 tickets and stayed kind through all of it. We'll go through what happened at all-hands."}
      - {at: 2026-08-28 15:45, by: russ, text: "Cody closed Sable Point Lifts!!! four yards, first multi location deal for him. somebody ring the bell I'm at the airport"}
      - {at: 2026-09-04 12:00, by: marisol, text: "Closed Monday for Labor Day. Fridge gets emptied at 4 today and I mean the containers too."}
      - {at: 2026-09-08 11:00, by: yadira, storyline: support-hire, text: "Keisha Landrum joins Support on the 28th. She ran the counter at a rental store for four years so she'll be teaching us."}
      - {at: 2026-09-10 09:30, by: kip, text: "Still looking for an account manager in the Southeast! Referral bonus is $2,000, think about who you used to work with"}
      - {at: 2026-09-14 10:00, by: marisol, text: "Back lot is being regraded Saturday the 26th. Whoever owns the canoe that has been there since May, this is your moment."}
      - {at: 2026-09-15 08:50, by: noreen, text: "Flu shot sheet has nine slots left for the 24th. If you signed with just your initials please go back and add the rest."}
  - chat: random
    messages:
      - {at: 2026-07-21 12:15, by: doug, text: "a customer has an item in their catalog called 'Big Steve' and no description. $900 a day. I need to know"}
      - {at: 2026-07-21 12:22, by: emmett, text: "Oh that's a wood chipper, I've talked to them about it. There used to be a Little Steve but there was an incident."}
      - {at: 2026-08-11 08:40, by: glenn, text: "I am off until Thursday but the garden is not, so I have dropped zucchini on the kitchen table. Please take it."}
      - {at: 2026-08-11 09:05, by: pilar, text: "Glenn I say this with love, I am still working through last week's"}
      - {at: 2026-08-25 16:02, by: gareth, text: "Anyone have a trailer with a 2 inch ball I could borrow Saturday? I'm aware of what industry we're in."}
      - {at: 2026-08-25 16:10, by: hank, text: "Mine's free, left tail light is more of a suggestion. I'll bring the key tomorrow"}
      - {at: 2026-09-02 13:30, by: cody, text: "fantasy draft is tomorow at 6, we need one more. $20. strictly confidential from my wife"}
      - {at: 2026-09-09 12:45, by: fern, text: "Is the taco truck gone for good or just on a different day? I walked all the way down there."}
      - {at: 2026-09-09 12:52, by: ricky, text: "thursdays now, by the tire place. cash only since their reader broke, I offered to look at it"}
      - {at: 2026-09-11 15:00, by: lakshmi, text: "Selling two tickets for the symphony on the 26th, row M, face value. We double booked with a cousin's engagement."}
  - chat: it-help
    messages:
      - {at: 2026-08-04 09:10, by: noreen, text: "The third floor scanner is sending everything upside down again. Is that something I can fix myself?"}
      - {at: 2026-08-04 09:25, by: walt, text: "Put the paper in the other way. I'll make a sign."}
      - {at: 2026-08-20 14:00, by: deja, text: "got a text from 'Carolyn' asking me to buy gift cards, assuming that's not a new sales contest"}
      - {at: 2026-08-20 14:06, by: otis, text: "It is not. Third one this month. Block the number and send me a screenshot, thanks for asking first."}
      - {at: 2026-09-14 09:35, by: becca, text: "Screen in Boom Lift says no signal on every input. We have go/no-go in there Friday."}
      - {at: 2026-09-14 10:02, by: bree, text: "Somebody walked off with the adapter. New one is on there now, zip tied."}
  - chat: support
    messages:
      - {at: 2026-07-14 08:20, by: nestor, text: "anyone know how to undo a return? guy checked in the wrong skid steer and the right one is still out on a job"}
      - {at: 2026-07-14 08:24, by: shay, text: "contract > history > the three dots > reopen. only works same day so be quick"}
      - {at: 2026-07-30 16:15, by: yadira, text: "Somebody told Calloway a fix was live when it was only merged, and they retrained their counter for nothing. Check it's really out before you say so please."}
      - {at: 2026-08-17 10:40, by: luc, text: "is damage waiver taxable in michigan i have read the article three times and feel worse each time"}
      - {at: 2026-08-17 10:49, by: emmett, text: "Hop on a call with me after this one, it's easier to show you. Short version is it depends how they set it up and we don't give tax advice."}
      - {at: 2026-08-21 17:30, by: yadira, storyline: august-outage, text: "Backlog from Wednesday is down to 12. Go home. I mean it. Breakfast is on Hamid Monday."}
      - {at: 2026-09-01 11:05, by: hodan, text: "Two Rivers says the new card reader finally came and works. They also said thanks for the $90 credit."}
      - {at: 2026-09-08 07:35, by: trudy, text: "58 in the queue after the long weekend, mostly late fees on stuff that was due back Monday when the stores were closed"}
      - {at: 2026-09-08 07:50, by: yadira, text: "They need to add the holiday under Settings, Hours and then recalculate. Trudy take the oldest, Jin take phones."}
      - {at: 2026-09-11 14:10, by: carly, text: "Do we have anything in Spanish for drivers? Marlow has a crew that would use the quick guide if they could read it."}
      - {at: 2026-09-11 14:32, by: rodrigo, text: "I translated it last year, never got published. I'll find it and fix the screenshots"}
      - {at: 2026-09-15 08:10, by: yadira, text: "Morning. 31 open, 4 older than a week. I'm in meetings from 10 so grab Emmett for escalations."}
  - chat: eng
    messages:
      - {at: 2026-07-15 10:30, by: doug, text: "31 flaky tests as of today. I'm going to fix one every morning until they're gone or I am"}
      - {at: 2026-07-28 14:12, by: ximena, text: "Why do we have both rental_days and billable_days and why are they different for February"}
      - {at: 2026-07-28 14:20, by: gareth, text: "A rental month is 28 days and a weekend is one day if you pick up after 3 on Friday. Come by, I have a diagram."}
      - {at: 2026-08-13 09:45, by: piotr, text: "Build is down from 19 minutes to 11. Clear your local cache if you see errors about missing fonts."}
      - {at: 2026-09-01 11:00, by: thuy, text: "Review queue has 14 PRs older than three days. Please do one before you open another."}
      - {at: 2026-09-11 10:25, by: abner, text: "Planning the invoice PDF rewrite for November. Thuy can I count on GP for a couple of weeks of that? Need to know for the Q4 page."}
      - {at: 2026-09-14 16:20, by: hana, text: "Timed the availability board again on rc3 with the biggest tenant's data: 1.4 s, against 3.1 on 8.3. All that from not sorting it twice."}
      - {at: 2026-09-15 09:05, by: corinne, text: "staging is slow this morning because QA is running everything at once, it's not your branch"}
  - chat: sales
    messages:
      - {at: 2026-07-20 09:30, by: renata, storyline: priscilla-left, text: "Priscilla's accounts are reassigned in the CRM. Wes and Tamsin, please send your intro mails this week."}
      - {at: 2026-08-14 16:20, by: cody, text: "lost kittredge. owners nephew is going to build them something over the winter"}
      - {at: 2026-08-14 16:28, by: tamsin, text: "Put a reminder in for April. The nephew is our best lead source."}
      - {at: 2026-08-31 17:05, by: chip, text: "Tolbert signed, ten yards, no discount. Ray says it would've been sooner but he was in a crane."}
      - {at: 2026-09-14 18:02, by: wes, text: "northfork visit went well, two year renewal likely. also they make their own pie"}
  - chat: finance
    messages:
      - {at: 2026-08-07 16:40, by: oksana, text: "July is closed, day five. Best this year. Thank you all, do not post anything more to July."}
      - {at: 2026-08-24 10:15, by: felix, text: "Does anyone know what the $49 monthly charge from 'FONTBARN' on the marketing card is? It's been there since 2023."}
      - {at: 2026-08-24 10:31, by: glenn, text: "I asked last year and was told it was essential. I will ask again."}
      - {at: 2026-09-15 08:35, by: glenn, text: "Lockbox is done. Four checks, all small. Nothing from the late ones."}
  - chat: people-ops
    messages:
      - {at: 2026-08-12 10:05, by: noreen, text: "Security training is at 100% finally. The last one was Russ, I stood next to him while he did it."}
      - {at: 2026-09-01 14:20, by: lorna, text: "Can you pull October work anniversaries for Carolyn before all-hands? She likes to hand write the five year cards."}
      - {at: 2026-09-14 15:30, by: noreen, storyline: soc2-audit, text: "Audit sample is filled in, all eight are clean. I built it off the spring workbook to save typing. Will get it to Leland tomorrow."}
  - chat: [wes, yadira]
    messages:
      - {at: 2026-09-14 08:20, by: wes, storyline: august-outage, text: "did you see marv's mail. can you send him the outage letter, he likes you better"}
      - {at: 2026-09-14 08:42, by: yadira, storyline: august-outage, text: "He likes nobody. Yes I'll do it tomorrow along with the credits."}
  - chat: [glenn, oksana]
    messages:
      - {at: 2026-09-09 16:00, by: glenn, text: "I have the dentist on the 18th at 8, should be in by 10. It does not affect the run."}
      - {at: 2026-09-09 16:12, by: oksana, text: "Fine. Also think about whether you want the accounting course in spring, there is budget and I would sign."}
  - chat: [noreen, marisol]
    messages:
      - {at: 2026-09-14 10:30, by: marisol, text: "Doing the desk plan for October. Anyone coming or going that I should know about besides Keisha? Engineering is out of window seats."}
      - {at: 2026-09-14 10:33, by: marisol, text: "Also the welcome kits came, they're under my desk. Mugs are the right green this time."}
  - chat: [thuy, becca]
    messages:
      - {key: timesheets-wrong, at: 2026-09-11 15:55, by: becca, storyline: payment-run, text: "went through Vik's timesheets and they don't add up, printed them and put them on your chair with the bad rows circled"}
      - {key: timesheets-ugh, at: 2026-09-11 16:10, by: thuy, storyline: payment-run, text: "Ugh, and I already OK'd it. Thanks. Writing to him now."}

  - ticket: SUP-5098
    title: Labels cut off the item name
    by: trent
    at: 2026-09-01 10:12
    status: waiting
    assignee: jin
    customers: [trent]
    description: The barcode labels chop anything longer than about 20 letters so all our paddle boards say Inflatable Stand Up.
    comments:
      - {at: 2026-09-01 11:00, by: jin, customer_visible: true, text: "Thanks Trent. A fix is being tested for our next update. Until then you can fill in the Short name field and the label will use that. Does that work for you?"}
  - ticket: SUP-5105
    title: Late fees charged over Labor Day
    by: marv
    at: 2026-09-08 06:50
    status: solved
    assignee: trudy
    customers: [marv]
    description: We were CLOSED Monday and your system charged 41 of my customers a late day.
    comments:
      - {at: 2026-09-08 08:20, by: trudy, customer_visible: true, text: "Good morning Marv. Monday wasn't on your holiday list, so I added it and recalculated. All 41 fees are gone and none had been invoiced. I added Thanksgiving too."}
  - ticket: SUP-5126
    title: Login for new hire
    by: dalem
    at: 2026-09-11 12:15
    status: waiting
    assignee: eli
    customers: [dalem]
    description: Need a login for Travis in the Evansville shop, mechanic, he shouldnt see prices.
    comments:
      - {at: 2026-09-11 13:02, by: eli, customer_visible: true, text: "Hi Dale, new users have to be added by your administrator, which is Hollis. The Shop role hides rates. I can walk him through it if he likes."}
  - ticket: SUP-5124
    title: Merriam - kit availability wrong when one cable is out
    by: carly
    at: 2026-09-10 15:40
    status: open
    assignee: carly
    description: A whole PA kit shows unavailable if any one part is in repair, even a cable they have 200 of. Reproduced in the practice yard.
    comments:
      - {at: 2026-09-11 09:30, by: sunil, text: "Works as designed, but the design is bad. If they mark cables as bulk items the kit will take any of them."}
  - ticket: ENG-2237
    title: Automate the full-size rehearsal database
    storyline: august-outage
    by: ilse
    at: 2026-08-26 16:00
    status: in progress
    assignee: farid
    description: Restore a scrubbed copy of east every night and run pending schema changes against it. By hand this takes Ruta half a day.
    comments:
      - {at: 2026-09-10 17:20, by: farid, text: "Restore works and takes 52 minutes. Scrubbing of phone numbers isn't finished so it stays inside the prod network for now."}
  - ticket: ENG-2259
    title: Camera crashes on older tablets
    storyline: release-84
    by: polly
    at: 2026-09-14 10:50
    status: in progress
    assignee: dmitri
    priority: high
    labels: ["8.4"]
    description: Take four damage photos in a row on the 2 GB tablet and the app closes. The delivery is kept but the photos are lost. New in 8.4.
    comments:
      - {at: 2026-09-15 09:10, by: dmitri, text: "The new compression holds every photo in memory at once. Should have a fix today or tomorrow."}
  - ticket: IT-428
    title: Badge doesn't open the back door
    by: glenn
    at: 2026-09-03 07:55
    status: done
    assignee: bree
    description: My badge works at the front but not from the parking lot since Tuesday. I have been walking around.
    comments:
      - {at: 2026-09-03 10:30, by: bree, text: "Reader lost its list in the power blip. Reloaded. You and about 20 others, you're just the only one who said anything."}

  - {event: All-hands, by: carolyn, calendar: company, start: 2026-06-25 12:00, minutes: 60, attendees: [everyone], repeats: "FREQ=MONTHLY;BYDAY=4TH", location: Kitchen and video}
  - {event: Platform standup, by: thuy, start: 2026-06-15 09:45, minutes: 15, attendees: [gareth, farid, becca, lakshmi, abner, doug, ximena, kwame, nell, piotr, corinne], repeats: "FREQ=WEEKLY;BYDAY=MO,TU,TH", skip: [2026-09-07, 2026-09-24]}
  - {event: Thuy / Gareth, by: thuy, start: 2026-06-16 11:00, minutes: 30, attendees: [gareth], repeats: "FREQ=WEEKLY;BYDAY=TU"}
  - {event: Engineering leads, by: anselm, start: 2026-06-17 13:00, minutes: 60, attendees: [thuy, mina, ilse, otis], repeats: "FREQ=WEEKLY;BYDAY=WE"}
  - {event: Pipeline review, by: russ, start: 2026-06-18 10:00, minutes: 60, attendees: [sales], repeats: "FREQ=WEEKLY;BYDAY=TH"}
  - {event: Wes / Russ, by: wes, start: 2026-06-16 15:00, minutes: 30, attendees: [russ], repeats: "FREQ=WEEKLY;BYDAY=TU"}
  - {event: Support huddle, by: yadira, start: 2026-06-15 08:30, minutes: 15, attendees: [support], repeats: "FREQ=WEEKLY;BYDAY=MO,WE,FR", skip: [2026-09-07]}
  - {event: Yadira / Luc, by: yadira, start: 2026-08-13 14:00, minutes: 30, attendees: [luc], private: true, repeats: "FREQ=WEEKLY;BYDAY=TH;COUNT=9", storyline: luc-plan}
  - {event: Yadira / Hamid, by: hamid, start: 2026-06-16 10:00, minutes: 45, attendees: [yadira], repeats: "FREQ=WEEKLY;BYDAY=TU"}
  - {event: Payment run, by: glenn, start: 2026-06-18 13:00, minutes: 90, repeats: "FREQ=WEEKLY;BYDAY=TH", storyline: payment-run}
  - {event: Finance weekly, by: oksana, start: 2026-06-15 11:00, minutes: 30, attendees: [finance], repeats: "FREQ=WEEKLY;BYDAY=MO", skip: [2026-09-07]}
  - {event: Noreen / Lorna, by: lorna, start: 2026-06-17 10:00, minutes: 45, attendees: [noreen], repeats: "FREQ=WEEKLY;BYDAY=WE"}
  - {event: People Ops drop-in hour, by: noreen, start: 2026-06-18 11:00, minutes: 60, location: Trencher, repeats: "FREQ=WEEKLY;BYDAY=TH", skip: [2026-09-24]}
  - {event: Flu shots, by: noreen, calendar: company, at: 2026-09-03 09:50, start: 2026-09-24 13:00, minutes: 180, attendees: [noreen, marisol], location: Scissor Lift, description: "The nurse arrives at 12:40 and needs a table, two chairs and a wastebasket. Sign-up sheet is on the kitchen door."}
  - {event: Feedback training for managers, by: noreen, at: 2026-08-27 10:00, start: 2026-09-29 10:30, minutes: 90, attendees: [lorna, yadira, oksana, colleen], location: Boom Lift, description: "First of two sessions. Bring one review you wrote last year that you would like to do over."}
  - {event: Census for Corliss, by: noreen, at: 2026-09-14 09:00, start: 2026-09-16 14:00, minutes: 90, storyline: benefits-renewal, description: "Pull ages, ZIPs and tiers from the carrier portal. Due to Connie on Friday."}
  - {event: Noreen off, by: noreen, at: 2026-09-01 09:00, start: 2026-09-25, description: "At my sister's in Erie. Lorna has anything urgent."}
  - {event: Exit interview, by: noreen, at: 2026-06-23 15:00, start: 2026-07-15 14:00, minutes: 45, attendees: [priscilla], private: true, storyline: priscilla-left, description: "Final pay, benefits, equipment and the exit survey with Priscilla."}
  - {event: Lunch with Marv, by: wes, at: 2026-09-14 09:00, start: 2026-09-23 12:00, minutes: 90, location: Tri-County main yard, storyline: august-outage, description: "Bring sandwiches. Credit and letter should be with him before I walk in."}
  - {event: Osprey Bay call, by: wes, at: 2026-09-14 18:10, start: 2026-09-18 10:00, minutes: 30, attendees: [trent], description: "Hear how it went with the bank and talk through opening dates for the three stores."}
  - {event: Brandt Bedford driver training, by: wes, at: 2026-09-09 11:00, start: 2026-09-29 06:30, minutes: 180, storyline: brandt-renewal, description: "Covering for Imogen. Four drivers. Stay in Bloomington the night before. Donuts."}
  - {event: 8.4 walkthrough for Support, by: yadira, at: 2026-09-08 12:00, start: 2026-09-21 15:00, minutes: 45, attendees: [support, sunil], storyline: release-84, description: "Sunil shows bulk off-rent and the map filters. Jin and Eli stay on phones and watch the recording."}
  - {event: Dentist, by: glenn, at: 2026-09-09 16:05, start: 2026-09-18 08:00, minutes: 90, description: "Crown, second visit. In by ten."}
  - {event: Quarter-end accruals prep, by: glenn, at: 2026-09-08 09:30, start: 2026-09-28 14:00, minutes: 60, attendees: [myrna, oksana], description: "Go through vendors who have not billed September yet and agree estimates. I will bring last quarter's list."}
  - {event: Platform lunch, by: thuy, at: 2026-09-11 11:00, start: 2026-09-23 12:30, minutes: 60, attendees: [gareth, farid, becca, lakshmi, abner, doug, ximena, kwame, nell, piotr, corinne], description: "Dumplings in the kitchen, whether or not the release went well."}
  - local_file: Team Sync/Phone tips.md
    by: yadira
    at: 2026-08-24 09:00
    text: |
      # When the phones go crazy
      Written after August 19 while we still remember.

      If three people call about the same thing in five minutes, post in the incidents channel. Don't wait to be sure.

      One person changes the phone greeting so callers hear that we know. That alone cut the queue in half. One person owns the ticket replies, so everybody gets the same words. Everyone else answers calls.

      Tell them what still works and how to write a paper contract. Don't give a time unless engineering has given you one.

      Take a real break every 90 minutes. Whoever is lead orders food by 11 and doesn't ask permission.
  - local_file: Documents/Cost codes.csv
    by: glenn
    at: 2026-06-22 09:00
    text: "code,name\n6100,Hosting\n6150,Contract testing\n6200,Rent\n6310,Events\n6350,Printing\n6420,Small equipment\n6500,Travel and meals\n6700,Professional fees\n"

  - mail: Referral bonus?
    from: darcy
    to: [noreen]
    at: 2026-09-09 12:30
    body: |
      Hi Noreen, kind of awkward but Keisha and I used to work at the same store and I'm the one who told her to apply. She went through the website and didn't put my name. Does that still count? Totally fine if not.
    replies:
      - {from: noreen, at: 2026-09-10 09:10, body: "Not awkward at all. Normally the name has to be on the application, so it's Lorna's call and not mine. I'll ask her. If it's a yes it would be paid after Keisha's first 90 days, so around New Year."}
  - mail: 401k change didn't take
    from: abner
    to: [noreen]
    at: 2026-08-17 08:25
    body: |
      I raised my contribution on the provider's site on the 10th and Friday's check still has the old amount. Did I miss a step? Screenshot of the confirmation is on my phone if you need it. Not urgent, but I would like it right by the end of the year.
    replies:
      - {from: noreen, at: 2026-08-17 10:40, body: "You did it right. Their file only reaches us once a pay period and yours just missed it. Pilar can see it queued for the 8/31 check. Tell me if that one is wrong too."}
  - mail: Background check complete
    storyline: support-hire
    from: results@clearpathscreening.example
    to: [noreen]
    at: 2026-09-11 06:15
    derived: true
    body: "Order CS-4519 for K. Landrum is complete. No further action is required. Sign in to view the report, which is available for 60 days."
  - mail: Ferris renewal
    from: wes
    to: [bette@ferrisrental.example]
    at: 2026-09-03 14:30
    body: |
      Hi Bette, your year is up on October 31. Same three stores, same $720 a month, nothing to decide unless you want to change something. I'll send the form a few weeks ahead. Are you coming to Yard Days? Support is running a clinic there, in case you lose any more chairs.
    replies:
      - {from: bette@ferrisrental.example, at: 2026-09-04 09:50, body: "I have signed up and I am bringing my eldest. Send the form on paper please. Is it going up next year? Everything else has. I do my budget in September and I do not like surprises."}
  - mail: two Wisconsin leads
    from: annika
    to: [wes]
    cc: [renata]
    at: 2026-09-14 13:20
    body: |
      As promised: Nyquist Rental in Eau Claire, two stores, still on paper, ask for Pam. And Dells Lift Service, one yard with four trucks, unhappy with their present dispatch. Please register both to Keelson. Neither wants a call before ten in the morning.
    replies:
      - {from: renata, at: 2026-09-14 14:05, body: "Thanks Annika. Neither is in our system, so both are registered to you for six months. New business goes to Cody Vang, who will be in touch this week."}
  - mail: Audit fee, second half
    storyline: soc2-audit
    from: leland
    to: [glenn]
    at: 2026-09-08 15:45
    body: |
      Glenn, thank you for the first payment of $14,500. For your accruals, the second half is the same amount and will be billed when we deliver the report, most likely in November. Travel will be small, as I am driving up from Cincinnati.
    replies:
      - {from: glenn, at: 2026-09-09 08:20, body: "Noted, Leland, thank you. Please put Otis Whang's name on the invoice so it finds its owner. Park in the gravel lot at the back, the front spaces get ticketed."}
  - mail: Coffee delivery day is changing
    from: route7@perkolate.example
    to: [glenn, marisol]
    at: 2026-09-01 07:15
    body: |
      Starting in October we'll be in your building on Mondays instead of Wednesdays. Dark roast goes up 60 cents a pound at the same time, sorry about that. Your August invoice is P-9177 for $648. We still have your old grinder if anybody wants it.
  - mail: Shift swap for Saturday
    from: jin
    to: [yadira]
    cc: [eli]
    at: 2026-09-14 16:35
    body: |
      Yadi, Eli and I want to trade Saturdays. He takes this one, the 19th, and I take the 26th. My brother's in town. I know the lot is closed on the 26th, I'll work that one from home if that's all right.
    replies:
      - {from: yadira, at: 2026-09-14 17:02, body: "Fine by me. Test your headset at home on Friday, not at 7:55 on Saturday. And both of you change it on the whiteboard or Emmett will call the wrong one."}
  - mail: Top five from the queue
    from: yadira
    to: [sunil]
    cc: [thuy]
    at: 2026-09-04 15:00
    body: |
      August, leaving out the outage. 1. Tax pennies. 2. People can't find holiday hours. 3. Receipt printers, forever. 4. Drivers with no signal. 5. Undoing a return after the same day. If I could have only one it's number 2, because it's just moving a button.
    replies:
      - {key: both-in-84, from: sunil, at: 2026-09-04 16:12, body: "1 and 4 are both in 8.4, so that should be a good week for you. I'll get Fern to look at 2. Number 5 is harder than it sounds once an invoice exists. I have nothing for you on printers but sympathy."}
  - mail: Maintenance window, October 4
    from: ruthann
    to: [ilse, thuy]
    at: 2026-09-11 11:40
    body: |
      Hello both, we'll be replacing network equipment in your west zone on Sunday October 4 between 2 and 4 am Eastern. We expect two interruptions of under a minute each. East is not affected. Thank you also for the corrected statement, it was noticed here and appreciated.
    replies:
      - {from: ilse, at: 2026-09-11 12:05, body: "That overlaps with cycle billing for Eastern and Central time customers. We will hold both runs until 4:30 on the day. Please send a note when the work is finished."}
  - mail: Conference request
    from: ximena
    to: [thuy]
    at: 2026-09-09 14:10
    body: |
      There's a two day database conference in Pittsburgh on November 12 and 13. Ticket is $650 and I'd drive and stay with a friend. After August I'd like to actually understand locking. I can do a lunch talk afterwards. Early price ends on the 25th.
  - chat: [thuy, mina]
    messages:
      - {at: 2026-09-14 11:02, by: mina, storyline: release-84, text: "If the camera crash isn't fixed by Thursday I'd rather let web go on the 22nd and follow a few days later. Any objection?"}
      - {at: 2026-09-14 11:10, by: thuy, storyline: release-84, text: "None. That's why they are two tickets. Let's decide Friday, I don't want to announce anything twice."}
      - {at: 2026-09-14 11:12, by: mina, text: "Deal. Also I'm in Columbus the week of Yard Days, save me a desk that isn't under the vent."}
  - chat: [thuy, farid]
    messages:
      - {at: 2026-08-26 17:30, by: farid, storyline: august-outage, holds: [outage-engineer], text: "read the review. it's fair. still not great seeing my name next to 07:05. does that version go to customers"}
      - {at: 2026-08-26 17:36, by: thuy, storyline: august-outage, holds: [outage-engineer], text: "No. They get Hamid's statement, which says we. You followed a runbook that I signed off. Go home."}
      - {at: 2026-09-08 09:20, by: farid, text: "put in for oct 12-16 like you said. no rush but flights are going up"}
  - chat: [yadira, emmett]
    messages:
      - {at: 2026-09-09 13:15, by: emmett, storyline: support-hire, text: "Not to be pushy but is there any news for Anders? He keeps texting me question marks and I keep sending back the shrug."}
      - {at: 2026-09-09 13:30, by: yadira, storyline: support-hire, text: "Keisha got the one seat I have. I liked him a lot though. Hamid is looking at something, don't say anything yet."}
      - {at: 2026-09-14 15:45, by: emmett, text: "Receipt printer man is fixed. It was plugged into the label printer. Two printers, plugged into each other, no computer."}
      - {at: 2026-09-14 15:47, by: yadira, text: "Please put that in Keisha's training. And take a walk, you've earned it."}
  - chat: [wes, tamsin]
    messages:
      - {at: 2026-09-10 16:20, by: tamsin, storyline: yard-days, text: "My dinner list got away from me a little, everyone wants to bring a spouse. I'll call Fay and see what the room holds."}
      - {at: 2026-09-10 16:31, by: wes, storyline: yard-days, text: "ok, i'm at 21 on my side. keep hollis and dale hutchins at opposite ends whatever you do"}
      - {at: 2026-09-14 12:40, by: tamsin, text: "Do you have any free passes left? Calloway wants a fourth and I've spent my six."}
      - {at: 2026-09-14 18:05, by: wes, text: "saving one for marv as a peace offering but you can have another, tell paige it's from mine"}
  - chat: [glenn, myrna]
    messages:
      - {at: 2026-08-13 09:15, by: myrna, text: "Welcome back! Nothing blew up. Two vendors called, both just wanted to know when, I said Thursday."}
      - {at: 2026-08-13 09:22, by: glenn, text: "That is the right answer to most questions here. Thank you for watering the fern."}
      - {at: 2026-09-14 14:10, by: myrna, text: "Where do welcome kits go, printing or recruiting? Noreen's mugs came on a Fennimore bill."}
      - {at: 2026-09-14 14:18, by: glenn, text: "6350, printing. It is not strictly right but it is where they have always gone and Felix compares year to year."}
  - chat: [noreen, kip]
    messages:
      - {at: 2026-09-14 17:15, by: kip, storyline: support-hire, text: "Before I vanish: the support req still needs closing out, I never sent the no-thank-yous and some have been waiting since July, I feel terrible"}
      - {at: 2026-09-14 17:17, by: kip, text: "And Dev Malhotra is due a second round with Russ next week, I haven't found a time. Russ is never where his calendar says"}
      - {at: 2026-09-14 17:24, by: noreen, text: "Go pack! I'll get to what I can. Don't lift the couch by yourself."}
  - chat: general
    messages:
      - {at: 2026-06-25 13:10, by: colleen, text: "Slides from all-hands are with your managers. The customer video is fine to share with family, it's going on the website anyway."}
      - {at: 2026-07-02 15:00, by: lorna, text: "Office is closed tomorrow for the Fourth. Enjoy the long weekend and please come back with all of your fingers."}
      - {at: 2026-08-06 11:20, by: imogen, text: "We took our 100th store live on card readers this morning. The owner's mother ran the first payment and wants a job."}
      - {at: 2026-08-24 09:00, by: walt, text: "Laptops will restart for updates Wednesday night. Save your work. Closing the lid is not saving your work."}
      - {at: 2026-09-02 08:15, by: marisol, text: "Power flickered yesterday evening, so the microwave clock and the thermostat are both wrong. Building is sending someone about the thermostat."}
      - {at: 2026-09-11 13:00, by: otis, storyline: soc2-audit, text: "An auditor will be in the Trencher room the week of the 21st. Lock your screens and wear your badge, which you all do already."}
  - chat: releases
    messages:
      - {at: 2026-07-14 21:20, by: thuy, text: "8.2 is out on both clusters. 38 minutes, no errors. Notes go to customers at 9 tomorrow."}
      - {at: 2026-07-15 10:05, by: emmett, text: "Three calls so far asking where the print button went. It's under the arrow now, for anyone else wondering."}
      - {at: 2026-07-16 20:40, by: ilse, text: "8.2.1 is deployed. Its only change is that the print button is back where it was."}
      - {at: 2026-08-12 11:30, by: becca, text: "8.3 regression is green on rc2. Two small label issues carried over, neither is new."}
      - {at: 2026-08-14 11:35, by: thuy, text: "Go for 8.3 on Tuesday. Support walkthrough is Monday at 3, recording afterwards for the late shift."}
      - {at: 2026-09-01 09:30, by: thuy, text: "Rest of the year: 8.5 on October 27, 8.6 on December 1. Both are targets, please don't give them to customers as dates."}
  - chat: random
    messages:
      - {at: 2026-06-26 14:30, by: winnie, text: "Writing the glossary. Is it a skid steer, skidsteer or skid-steer? We currently use all three, once in the same sentence."}
      - {at: 2026-06-26 14:41, by: grant, text: "Depends on the state. In half of Kentucky it's just 'the little one'"}
      - {at: 2026-08-28 10:10, by: nell, text: "Who has movers they liked? Two bedrooms and a piano nobody plays, going about two hours south."}
      - {at: 2026-08-28 10:25, by: kip, text: "Ask me after the 16th!! If I'm not back on the 17th the answer is not mine"}
      - {at: 2026-09-15 09:20, by: paige, text: "Sample lanyards are on the kitchen counter. Vote with a sticky note. The orange one was not my idea."}
  - chat: [wes, russ]
    messages:
      - {at: 2026-09-15 07:48, by: russ, storyline: brandt-renewal, text: "hear brandt said yes. is that signed or patrice-yes. board deck is friday and I'd love it in there"}
      - {at: 2026-09-15 08:30, by: wes, storyline: brandt-renewal, text: "patrice-yes. some paperwork changes, i'll walk you through it at our 3 o'clock"}
      - {at: 2026-09-15 08:33, by: russ, text: "ok. may be dialing in from the car, if I drop just keep talking"}
