canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - event: Pipeline review
    key: pipeline
    by: ines
    start: 2026-03-02 10:00
    minutes: 45
    attendees: [sales]
    description: Bring your top three.
    repeats: FREQ=WEEKLY;BYDAY=MO
    skip: [2026-05-25]

  - event: Career talk
    key: career-talk
    by: ines
    at: 2026-05-04 09:05
    start: 2026-05-13 15:00
    end: 2026-05-13 16:00
    attendees: [dana]
    location: Room 2
    private: true

  - event: Crumb call
    key: crumb-call
    by: omar
    start: 2026-05-14 11:00
    attendees: [dana, lena]
    declined: [lena]
    attachments:
      - {name: agenda.txt, text: Renewal and new sites.}

  - {event: Release 4.2, key: release, by: ines, calendar: releases, start: 2026-05-18, end: 2026-05-19}
  - {event: Dentist, key: dentist, by: theo, start: 2026-05-13 08:00}
  - {event: Team lunch, key: lunch, by: dana, start: 2026-05-15 12:00, attendees: [lena], cancelled: true}
