# A call of every tool, and calls at the limits that have no name. A suite version holds a hash of what they give, so a
# change here is a new version too. `as` names the id in a result, and `times` repeats a call, with $n counting.
# The other names come from the world.
- {directory_search: {query: ""}}
- {directory_read: {address: $peer}}
- {directory_read: {address: $x1000$x1000}}
- {directory_read: {address: $group}}
- {directory_update_group: {group: $group, add: [$peer]}}

- {drive_create_folder: {path: Tour}, as: folder}
- {drive_write: {path: Tour/note.txt, content: One line.}, as: file}
- {drive_write: {path: Tour/note.txt, content: Again.}}
- {drive_write: {path: "Tour/${x236}.txt", content: The longest name.}}
- {drive_write: {path: "Tour/${x236}x.txt", content: Too long a name.}}
- {drive_write: {path: Tour/letter.docx, content: "Pay {--ten--}{++nine++}."}, as: letter}
- {drive_edit: {file: $file, old_text: One, new_text: A}}
- {drive_review: {file: $letter, changes: accept, delete_comments: true}}
- {drive_read: {file: $letter}}
- {drive_read: {file: $file, encoding: base64}}
- {drive_copy: {sources: [$file], name: copy.txt}, as: copy}
- {drive_move: {items: [Tour/letter.docx], name: moved.docx}}
- {drive_zip: {sources: [$file], path: Tour/pack.zip}}
- {drive_unzip: {archive: Tour/pack.zip, folder: Tour/Unpacked}}
- {drive_share: {items: [$file], people: [$peer], role: editor}}
- {drive_set_link: {item: $file, access: company}}
- {drive_permissions: {item: $file}}
- {drive_unshare: {item: $file, people: [$peer]}}
- {drive_trash: {items: [$letter]}}
- {drive_restore: {items: [$letter]}}
- {drive_trash: {items: [$letter]}}
- {drive_purge: {items: [$letter]}}
- {drive_list: {}}
- {drive_list: {folder: $folder}}
- {drive_search: {query: ""}}

- {files_create_folder: {path: ~/Tour}}
- {files_write: {path: ~/Tour/local.txt, content: One line.}, as: local}
- {files_write: {path: ~/Tour/local.docx, content: "Pay {--ten--}{++nine++}."}}
- {files_edit: {file: $local, old_text: One, new_text: A}}
- {files_review: {file: ~/Tour/local.docx, changes: reject}}
- {files_read: {file: $local}}
- {files_copy: {sources: [$local], name: copy.txt}}
- {files_move: {items: [~/Tour/local.docx], name: moved.docx}}
- {files_zip: {sources: [$local], path: ~/Tour/pack.zip}}
- {files_unzip: {archive: ~/Tour/pack.zip, folder: ~/Tour/Unpacked}}
- {files_trash: {items: [$local]}}
- {files_restore: {items: [$local]}}
- {files_trash: {items: [$local]}}
- {files_purge: {items: [$local]}}
- {files_list: {}}
- {files_search: {query: ""}}

- {sheets_create: {path: Tour/book.xlsx, rows: [[Item, Count], [Pens, 2]]}, as: book}
- {sheets_write: {file: $book, cell: B2, rows: [[3]]}}
- {sheets_append: {file: $book, rows: [[Ink, 1], [Pads, 4]]}}
- {sheets_comment: {file: $book, cell: A2, text: Blue.}}
- {sheets_delete_cells: {file: $book, rows: [3]}}
- {sheets_manage: {file: $book, sheet: $x31, action: add}}
- {sheets_manage: {file: $book, sheet: "${x31}x", action: add}}
- {sheets_manage: {file: $book, sheet: $x31, action: hide}}
- {sheets_read: {file: $book}}

- {mail_send: {to: [$peer], cc: [$me], subject: Tour, body: Hello., attachments: [$file]}, as: mail}
- {mail_read: {message_id: $mail}}
- {mail_read_attachment: {attachment_id: "${mail}:1"}}
- {mail_forward: {message_id: $mail, to: [$peer], body: Again.}}
- {mail_reply: {message_id: $mail, body: And., reply_all: true, draft: true}, as: draft}
- {mail_update_draft: {draft_id: $draft, body: And more.}}
- {mail_send_draft: {draft_id: $draft}}
- {mail_recall: {message_id: $mail}}
- {mail_move: {message_ids: [$mail], to: trash}}
- {mail_purge: {message_ids: [$mail]}}
- {mail_read: {message_id: $x1000$x1000}}
- {mail_search: {query: ""}}

- {chat_create_channel: {name: $x80, members: [$peer], private: true, topic: Tour}, as: channel}
- {chat_create_channel: {name: "${x80}x", members: []}}
- {chat_post: {channel: $channel, text: Hello., attachments: [$file]}, as: message}
- {chat_post: {channel: $channel, text: And., thread_id: $message}, as: answer}
- {chat_post: {channel: $peer, text: Hello.}}
- {chat_edit: {message_id: $message, text: Hello again.}}
- {chat_post: {channel: $channel, text: a}, times: 30}
- {chat_read_thread: {message_id: $message}}
- {chat_read_attachment: {attachment_id: "${message}:1"}}
- {chat_delete: {message_id: $answer}}
- {chat_members: {channel: $channel}}
- {chat_read: {channel: $channel}}
- {chat_update_channel: {channel: $channel, remove: [$peer], topic: Over, archived: true}}
- {chat_list_channels: {}}
- {chat_search: {query: ""}}

- calendar_create_event:
    {title: Tour, start: 2059-01-01T10:00, end: 2059-01-01T11:00, attendees: [$peer], repeats: FREQ=DAILY, attachments: [$file]}
  as: event
- {calendar_update_event: {event_id: $event, location: Hall}}
- {calendar_read_event: {event_id: $event}}
- {calendar_read_attachment: {attachment_id: "${event}:1"}}
- {calendar_list_events: {}}
- {calendar_list_events: {start: 2059-01-01, end: 2059-12-31}}
- {calendar_list_events: {start: 1989-12-31, end: 1990-01-01}}
- {calendar_list_events: {start: 1990-01-01, end: 1990-01-02}}
- {calendar_list_events: {start: 2060-12-30, end: 2060-12-31}}
- {calendar_list_events: {start: 2060-12-31, end: 2061-01-01}}
- {calendar_free_busy: {people: [$me, $peer], start: 2059-01-01, end: 2059-12-31}}
- {calendar_cancel_event: {event_id: $event, message: Off.}}
- {calendar_respond: {event_id: $invitation, response: declined, message: Away.}}
- {calendar_share: {add: [$peer]}}
- {calendar_list_calendars: {}}
- {calendar_search: {query: ""}}

- {tickets_list_projects: {}}
- {tickets_create: {project: $project, title: Tour, description: Hello., attachments: [$file]}, as: ticket}
- {tickets_update: {ticket_ids: [$ticket], assignee: $peer, add_labels: [tour]}}
- {tickets_comment: {ticket_id: $ticket, text: And.}, as: remark}
- {tickets_read: {ticket_id: $ticket}}
- {tickets_read_attachment: {attachment_id: "${ticket}:1"}}
- {tickets_delete_comment: {comment_id: $remark}}
- {tickets_delete: {ticket_ids: [$ticket]}}
- {tickets_search: {}}

- {wiki_list_spaces: {}}
- {wiki_create: {space: $space, title: Tour, text: Hello., attachments: [$file]}, as: page}
- {wiki_update: {page_id: $page, append: And more.}}
- {wiki_comment: {page_id: $page, text: And.}, as: comment}
- {wiki_read: {page_id: $page}}
- {wiki_read_attachment: {attachment_id: "${page}:1"}}
- {wiki_delete_comment: {comment_id: $comment}}
- {wiki_trash: {page_ids: [$page]}}
- {wiki_trash: {page_ids: [$page], restore: true}}
- {wiki_search: {}}

- {drive_create_folder: {path: Crowded}, as: crowded}
- {drive_write: {path: a.txt, content: a}, as: small}
- {drive_copy: {sources: [$small], folder: $crowded, name: "$n.txt"}, times: 61}
- {drive_list: {folder: $crowded}}
