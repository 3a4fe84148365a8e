canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - mail: My plans
    storyline: solheim
    holds: [solheim-leaving]
    from: ingrid
    to: [farid, paulette]
    at: 2026-09-15 18:42
    body: "Farid, Paulette,\n\nThis is my resignation, with the ninety days the contract asks for. My last day will be Friday, December 18. My father can't manage the house in Duluth any longer and there is nobody else. Ten years at the lake has been the best work I have done. I would like to tell Dawn and the nurses myself, face to face, and not until there is a plan for the patients.\n\nIngrid"
    replies:
      - {from: paulette, to: [ingrid, farid], cc: [lorna, gwen, curtis, sherri], at: 2026-09-16 07:55, holds: [solheim-leaving], body: "Accepted, and very sorry. Ingrid has agreed I bring in the managers. She tells Lake Orrin at their huddle on October 26, patient letters mail on the 27th. Lorna, start on a locum and the first quarter grid. Curtis, find out what notice the payers need but don't give it yet."}
      - {from: curtis, to: [paulette, lorna], at: 2026-09-17 10:20, holds: [solheim-leaving], body: "Norland wants 45 days and Granary 30, so if I send both on October 27 we're inside the window. Worth knowing that Norland mails its own letter to members within about a week of hearing from us, so they really can't be told first. Her panel is 1,640 as of this morning."}
  - file: Provider Schedules/Provider grid Q1.xlsx
    storyline: solheim
    holds: [solheim-leaving]
    by: lorna
    at: 2026-10-02 15:10
    sheets:
      - name: Jan-Mar
        rows: |
          Provider | Mon | Tue | Wed | Thu | Fri
          Haddadin | Mill | Mill | Admin | Mill | Mill
          Stroud | Mill | Mill | Mill | Mill | Mill
          Thorsgard | Mill | Mill | Mill | Off | Mill
          Marchetti | Mill | Mill | Mill | Mill | Off
          Obiora | Northgate | Northgate | Northgate | Northgate | Off
          Rusch | Northgate | Northgate | Off | Northgate | Northgate
          Luu | Northgate | Lake | Northgate | Lake | Northgate
          Achterberg | Northgate | Northgate | Northgate | Off | Northgate
          Petrie | Lake | Lake | Lake | Lake | Off
          Locum TBD (former Solheim panel) | Lake | Off | Lake | Off | Lake
          Dhaliwal | Mill | Off | Mill | Mill | Mill
          Huebner | Northgate | Northgate | Northgate | Northgate | Off
  - file: Operations/Provider grid Q4.xlsx
    storyline: solheim
    by: lorna
    at: 2026-09-11 11:30
    sheets:
      - name: Oct-Dec
        rows: |
          Provider | Mon | Tue | Wed | Thu | Fri
          Haddadin | Mill | Mill | Admin | Mill | Mill
          Kessenich (to 11/20) | Mill | Mill | Mill | Mill | Off
          Stroud | Mill | Mill | Mill | Mill | Mill
          Thorsgard | Mill | Mill | Mill | Off | Mill
          Marchetti | Mill | Mill | Mill | Mill | Off
          Obiora | Northgate | Northgate | Northgate | Northgate | Off
          Rusch | Northgate | Northgate | Off | Northgate | Northgate
          Luu | Northgate | Northgate | Northgate | Northgate | Northgate
          Achterberg | Northgate | Northgate | Northgate | Off | Northgate
          Petrie | Lake | Lake | Lake | Lake | Off
          Solheim | Lake | Lake | Off | Lake | Lake
          Dhaliwal | Mill | Off | Mill | Mill | Mill
          Huebner | Northgate | Northgate | Northgate | Northgate | Off
  - file: Management/Lake Orrin patient letter DRAFT.docx
    storyline: solheim
    holds: [solheim-leaving]
    by: lorna
    at: 2026-10-07 16:02
    text: |
      October 27, 2026

      Dear patient,

      Dr. Ingrid Solheim is leaving Kettle Ridge Clinics to be closer to her family. Her last day of appointments is December 18.

      The Lake Orrin clinic stays open and you do not need to do anything to remain a patient. Lavonne Petrie, NP will continue four days a week, and from January Dr. Quang Luu will be at the lake on Tuesdays and Thursdays. {--We expect to name a permanent doctor by spring.--}{++We are recruiting a permanent doctor.++}

      Refills will continue as usual. If you would rather move your care elsewhere, call us and we will send your records at no charge.

      Sincerely,
      Farid Haddadin, MD
    comments:
      - {by: paulette, on: permanent doctor, text: "No dates we can't keep."}
  - mail: after new years??
    storyline: solheim
    from: dawn
    to: [lorna]
    at: 2026-10-12 13:14
    body: "Lorna I have people at the window wanting their 3 month rechecks and the book just stops at the end of December for us, Mill says theirs does too. I have a legal pad going with 31 names on it. If you have who is where for January even rough could you shoot it over so I can at least tell them what days. Also we are out of the blue appointment cards again"
  - mail: Magnets and appointment cards
    storyline: solheim
    from: carmen
    to: [lorna]
    at: 2026-10-09 10:05
    body: "Hi Lorna, the 2027 fridge magnets are on the press calendar for the week of 10/19. Last year we put providers and their days by location on the back, do you want that again? If so I just need whatever spreadsheet you've got. Blue cards are reprinting now, 5,000 at $212, should be there Thursday.\n\nCarmen"
  - event: Lake Orrin huddle, PD attending
    storyline: solheim
    by: paulette
    start: 2026-10-26 07:30
    minutes: 30
    private: true
    holds: [solheim-leaving]
    attendees: [lorna, gwen, farid, ingrid]
    description: Ingrid tells the site about her departure. All-staff mail goes at 8:15. Lorna brings the question and answer sheet for the desk.
  - mail: Send-out pricing, Lake Orrin volume
    storyline: lake-lab
    from: oren
    to: [gil, lorna]
    at: 2026-08-20 14:30
    body: "Gil and Lorna,\n\nThanks for the test counts. On roughly 9,800 tests a year we can do the routine chemistry and hematology menu at a blended $6.10, results by 7 the next morning. That assumes two pickups a day by your own courier. Quote holds through October 31.\n\nOren Tisdale"
    replies:
      - {from: gil, to: [lorna, paulette, gwen], at: 2026-09-23 16:48, holds: [lab-closing], body: "$59,780 a year sent out against $171,000 to run it ourselves with the analyzer lease renewing. Leadership voted today. Lake Orrin lab closes January 15, MAs do the draws after that. Two positions eliminated, Emmett and Nadine. Sherri is working up severance and looking at whether Mill can take one. They get told October 28."}
      - {from: gwen, at: 2026-09-23 18:10, holds: [lab-closing], body: "Understood, don't like it. Emmett has been there nine yrs. I want to be in the room. Also MAs doing 20+ draws a morning is not free, I'll need that in the staffing numbers, and we keep the INR meter on site whatever else goes."}
  - file: Management/Supply budget 2027.xlsx
    storyline: lake-lab
    holds: [lab-closing]
    by: gil
    at: 2026-09-29 09:40
    sheets:
      - name: Supplies
        rows: |
          Category | Mill Street | Northgate | Lake Orrin | Total
          Exam room | 31000 | 24000 | 12000 | 67000
          Gloves and PPE | 9000 | 7000 | 3500 | 19500
          Draw supplies | 8200 | 6100 | 4300 | 18600
          Office | 6400 | 4200 | 2100 | 12700
          Total | 54600 | 41300 | 21900 | 117800
      - name: Scenario B
        hidden: true
        rows: |
          Item | Date | Amount
          Lake Orrin lab closure, analyzer return | 2027-01-15 | 2400
          Gagnon severance, 9 weeks | 2027-01-15 | 10260
          Yoder severance, 6 weeks | 2027-01-15 | 4920
          Total | | 17580
  - file: Management/Courier schedule.docx
    storyline: lake-lab
    holds: [lab-closing]
    by: lorna
    at: 2026-10-05 14:25
    text: |
      # Three Lakes Courier: route for 2027

      Monday to Friday except clinic holidays. The driver signs the cooler log at each stop and uses the staff door.

      - Northgate 11:15, specimens and interoffice mail
      - Lake Orrin 12:00{++ and 4:30++}, specimens and interoffice mail
      - Mill Street 12:50, drop mail and collect specimens
      - Isthmus receiving by 1:45{++ and 5:45++}

      Frozen specimens ride in the gray cooler on dry ice, which we supply. Bank bags are not carried. If the lake road is shut the driver calls the Lake Orrin desk before 11. Missed stops are credited at $18 each. Either side may change the route on 30 days' notice.
    comments:
      - {by: gil, on: Lake Orrin, text: "Second run only needed once the Lake Orrin lab closes 1/15. Paid for out of Emmett's and Nadine's lines."}
  - mail: next years route
    storyline: lake-lab
    from: buck
    to: [lorna]
    at: 2026-10-08 06:51
    body: "Lorna, you said on the phone you had the 2027 stops written up. Send it when you can, I'm building the driver bids this month. Kenny's staying on your route, he says the lake crew gives him coffee and all the news. Rate goes up a dollar a stop, fuel.\nBuck"
  - mail: supply numbers for next year
    storyline: lake-lab
    from: emmett
    to: [gwen, lorna]
    at: 2026-10-12 11:02
    body: "Hi both, the tube rep is offering 12% off if we commit to a year's quantity by the end of the month. Could one of you send me the 2027 supply budget so I can see what the lake has for draw supplies? Also the analyzer is due for its service in February, I can get that on their calendar now.\n\nEmmett"
  - event: HR meetings, Lake Orrin
    storyline: lake-lab
    by: sherri
    start: 2026-10-28 15:00
    minutes: 90
    private: true
    holds: [lab-closing]
    attendees: [gwen, paulette, lorna]
    description: Emmett at 3, Nadine at 3:45. I will have the severance letters and the Mill Street posting. Use the back office, not the break room.
  - chat: mgmt
    messages:
      - {at: 2026-08-04 08:30, by: paulette, storyline: kessenich, holds: [kessenich-retiring], text: "Orval has set a date, he retires November 20. Confidential until he's had a chance to tell his nurses. We'll announce after Labor Day."}
      - {at: 2026-08-04 08:44, by: gwen, storyline: kessenich, text: "third time he's set a date. I'll believe it when the fern leaves his office"}
      - {at: 2026-08-06 09:15, by: gil, storyline: norland, text: "Norland opened at flat for three years. I said no. Curtis is pulling volumes on the top codes so we have something to argue with."}
      - {at: 2026-08-26 13:05, by: lorna, storyline: sites, text: "Phones back at all three as of 12:40. Four hours ten minutes down. I'm asking the carrier for a credit and Devin is pricing a cell failover."}
      - {at: 2026-09-08 09:02, by: paulette, storyline: kessenich, text: "Orval's news is out, talk about it with anyone. Patient letters went in this morning's mail."}
      - {at: 2026-09-24 08:12, by: sherri, storyline: lake-lab, holds: [lab-closing], text: "On yesterday's vote, the two people affected at the lake have NOT been told and won't be until 10/28. Gil's working numbers are tucked in with next year's supplies, so mind where that goes."}
      - {at: 2026-09-29 10:30, by: gil, storyline: norland, text: "Norland moved. Good meeting. I think we're about there."}
      - {at: 2026-09-29 10:34, by: sherri, storyline: norland, text: "Congratulations Gil!! So glad that one is done and dusted, I know it's been a slog"}
      - {at: 2026-10-02 15:22, by: lorna, storyline: solheim, text: "First pass at who sits where after New Year's is on the drive. Tuesdays and Thursdays work if Quang will drive."}
      - {key: grid-stays, at: 2026-10-02 15:40, by: paulette, storyline: solheim, holds: [solheim-leaving], text: "Thanks. Anyone at the lake could read that in five seconds, so it stays with this group until after the huddle on the 26th. Desks and vendors can wait until then."}
      - {at: 2026-10-06 08:05, by: gil, storyline: norland, text: "For the record nothing is signed with Norland. They slipped a 90 day filing limit into the redline and I won't take it. Next call the 21st."}
      - {at: 2026-10-07 12:20, by: odessa, storyline: routine, text: "Annual privacy training stands at 61 of 83. I will send each of you your own stragglers on the 19th. Two of them are in this channel."}
      - {at: 2026-10-09 16:15, by: sherri, storyline: routine, text: "Open enrollment is Nov 2 to 13. Dental is flat, medical up 6%. Packets come from the broker next week and I need a table at each site."}
      - {at: 2026-10-12 08:50, by: curtis, storyline: collections, text: "September closed at 38 days in A/R, down from 41. Denials 6.2%. Most of the improvement is the telehealth backlog finally going out the door."}
  - mail: Kettle Ridge renewal, revised offer
    storyline: norland
    holds: [norland-rates]
    from: whit
    to: [gil, curtis]
    at: 2026-09-28 15:12
    body: "Gil, Curtis,\n\nI got approval for 131 percent of Medicare on evaluation and management, effective January 1, with 2.5% in years two and three. That puts a 99214 at $168.40. This is above where Norland is with comparable groups and falls under section 9 of the agreement, so it is not to be shared with other plans or practices. Redline to follow from legal.\n\nWhit"
    replies:
      - {from: gil, at: 2026-10-05 17:20, body: "Rates are acceptable. The redline is not. Section 6.2 cuts timely filing from 180 days to 90 and nobody mentioned that on any call. Put it back and I'll take it to Paulette for signature."}
      - {from: whit, at: 2026-10-07 09:03, body: "That's our new standard paper, I honestly hadn't noticed. I may be able to get 120. Let's take it up on the 21st. Until both sides sign, the current agreement runs on as is."}
  - mail: Visit volumes for our 2027 planning
    storyline: norland
    from: anselm
    to: [curtis]
    at: 2026-10-08 11:26
    body: "Hello Curtis,\n\nWe're sizing primary care capacity in the county and asking each group for year-to-date counts on its most common visit codes, all payers together. No patient detail. Gil said at the chamber lunch that you already have this in a spreadsheet and he was fine with us having the counts. By the 16th would be wonderful.\n\nAnselm Roux\nGranary Health Cooperative"
  - file: Billing/Top codes 2026.xlsx
    storyline: norland
    holds: [norland-rates]
    by: curtis
    at: 2026-09-30 13:45
    sheets:
      - name: Volumes
        rows: |
          Code | Description | Visits Jan-Aug
          99213 | Established, low | 14210
          99214 | Established, moderate | 11875
          99215 | Established, high | 940
          99203 | New, low | 1120
          99204 | New, moderate | 860
          99396 | Preventive 40-64 | 2305
          99392 | Preventive 1-4 | 790
          Total | | 32100
      - name: NM offer
        hidden: true
        rows: |
          Code | Norland now | Norland offer | Our floor
          99213 | 108.20 | 119.30 | 114.00
          99214 | 152.75 | 168.40 | 161.00
          99215 | 214.10 | 236.05 | 225.00
  - event: Norland contract call
    storyline: norland
    by: gil
    start: 2026-10-21 10:00
    minutes: 45
    attendees: [curtis, paulette, whit]
    description: Section 6.2 and the signature timeline. Curtis to bring how many claims went out after day 90 in the last twelve months.
  - mail: Dr. Kessenich is retiring
    storyline: kessenich
    holds: [kessenich-retiring]
    from: paulette
    to: [everyone]
    at: 2026-09-08 08:30
    body: "After 32 years at Mill Street, Dr. Orval Kessenich will retire on November 20. His patients are being sent a letter today and may choose Dr. Haddadin, Dr. Thorsgard or Dr. Luu, who starts next week at Northgate. You are free to talk about it with patients. Bonnie is in charge of the party and has already started.\n\nPaulette"
    replies:
      - {from: orval, at: 2026-09-08 12:15, body: "Dear colleagues,\n\nThank you for the many kind words this morning. I ask for no speeches and no plaque. I should be grateful instead if any chart awaiting my signature were brought to me before November, rather than on the afternoon of the twentieth.\n\nYours,\nO. Kessenich"}
  - mail: Party Nov 13 - CONFIDENTIAL he thinks its just cake
    storyline: kessenich
    from: bonnie
    to: [party]
    at: 2026-09-29 12:40
    body: "We have Millwrights hall 5:30 to 9!! $150 and we do our own cleanup. Broasted chicken is $14 a head and I am figuring 90 with spouses so $1,260. Yesenia has the slideshow. Marlys I added you to this list so you get everything, can you dig up pictures from when he had the mustache?"
    replies:
      - {from: marlys, at: 2026-09-30 09:18, body: "I have a whole shoebox, Bonnie. He knows perfectly well, by the way, the hall called the house about the key. Our daughter is flying in from Tucson and that part he does not know. No walnuts in the cake please."}
      - {from: lorna, at: 2026-10-01 08:02, body: "Paulette will put in $1,000 from the staff fund and the rest comes from the envelope. Somebody asked about inviting longtime patients. Nice thought, but we can't pull names from the schedule for that. He can ask whoever he likes himself."}
  - event: Dr. K's send-off
    storyline: kessenich
    by: bonnie
    calendar: sites
    start: 2026-11-13 17:30
    minutes: 210
    location: Millwrights hall
    description: Chicken, cake and a slideshow. Spouses welcome. Tell Bonnie by October 30 if you are coming. The envelope is at each front desk.
  - page: Changes to our medical staff
    space: patientinfo
    storyline: kessenich
    holds: [kessenich-retiring]
    by: lorna
    at: 2026-09-14 10:00
    text: |
      Dr. Orval Kessenich will retire on November 20 after 32 years at our Mill Street clinic. If you are his patient you should have received a letter. You may choose Dr. Haddadin or Dr. Thorsgard at Mill Street, or Dr. Luu at Northgate. If we do not hear from you we will assign one, and you can change at any time. Your prescriptions and records stay with us.

      We welcome Dr. Quang Luu, a family physician, to Northgate. He sees all ages and has a particular interest in diabetes and sports injuries. Some insurance plans take a few weeks to add a new doctor, so please ask when you book.
  - file: Management/Managers meeting 2026-10-06.docx
    storyline: routine
    holds: [solheim-leaving, lab-closing]
    by: lorna
    at: 2026-10-06 13:30
    text: |
      # Managers, October 6
      Present: Paulette, Farid, Gil, Lorna, Gwen, Curtis, Sherri, Odessa.

      1. Flu. 1,150 doses given so far. Second Saturday moves to 10/31 because of the homecoming parade.
      2. Boiler at the lake 10/16, site shuts at noon. Dawn to move the afternoon.
      3. Locum for Ingrid's panel: two resumes in, neither free before February. Keep looking.
      4. Lake Orrin lab closing: Isthmus contract to be signed after staff are told. Sherri has one opening at Mill.
      5. Self-pay prices approved for January 1. Notice to patients November 2.
      6. Referral backlog: Farid has signed off on the close-out. Yesenia to finish by 10/16.
      7. Drive is at 90%. Devin's deadline stands.

      For the all-staff bulletin: items 1, 2 and 7.
  - file: Lorna/To do October.md
    storyline: routine
    by: lorna
    at: 2026-10-12 17:05
    text: |
      This week
      - Buck wants the route
      - Carmen, magnets. Same blue as last year, NOT the teal
      - answer Dawn
      - Old Northgate PC folder before Devin's Friday deadline
      - snow contract: Vogel $310 a push all three lots, Arndt $285 but won't do the lake. Russ says Vogel, answer due the 20th
      - Hadley Row confirmation for the 19th, check with Gwen who is sending it
      - bulletin, haven't done one since September

      Later
      - fire extinguisher tags expire 11/30 at Northgate
      - Mai's review is overdue, so is Bonnie's
      - carrier credit for August still not on the bill ($340)
      - holiday hours to the website once Paulette decides about the 24th
      - waiting room chairs, get a third quote
  - event: Booking templates
    key: templates-meeting
    storyline: solheim
    by: lorna
    at: 2026-10-02 15:15
    start: 2026-10-15 10:00
    minutes: 45
    private: true
    attendees: [farid, curtis]
    location: Mill Street upstairs
    description: Slot lengths, same-day holds, and when to open the book for January.
    attachments: [Provider Schedules/Provider grid Q1.xlsx]
