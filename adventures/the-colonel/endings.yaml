endings:
  paid_in_full:
    title: Paid in full
    text:
      - |
        The Colonel Lode School has a roof, and the Colonel Lode fire engine has been to two
        fires. There is a statue. The sculptor worked from our descriptions, and it looks a
        little like all of us.
      - |
        Miss Dorn resigned by postcard. She does our books, at night, at the other end of
        Emil's desk, and about four, when the boilers tick, one of them will push a note
        across to the other.

        We gave you the key of Number Nine, {character}, and we have been perfectly honest
        ever since. It is true that a sauce boat got broken in the spring. But the Countess
        in Number Twelve was very nice about it.
    keeps: [key, cigar_case, last_page]

  account_closed:
    title: Account closed
    text:
      - |
        She takes the evening train. The hatbox turns up afterwards in Number Nine, and is in
        Lost Property still.
      - The town gets its school roof and its fever ward, and we all keep our places.
      - |
        Nobody went to prison but Mr Zink. We gave you the key of Number Nine, and a dinner,
        which we paid for. It was a complete success, and we often say so.

        Only, on the first of the month, Emil still comes up early for the post. He sorts it
        into the pigeonholes, and looks in the bottom of the bag, and folds the bag. There is
        no reason why she should write. Nobody here owes her anything.
    keeps: [key, cigar_case, last_page]

  new_management:
    title: Under new management
    text:
      - |
        We own the Regina now, a fortieth each. We have given ourselves Thursdays off, and
        spend them in meetings. It still rains in at the school. We send down buckets, and
        do not quite meet the teacher's eye.
      - if: {has: emil_went_up}
        then: Miss Dorn married Emil, but would not touch his share. They keep a tobacconist's in Linz.
        else: Miss Dorn took the evening train, and left the hatbox. Emil has never drawn his dividend.
      - |
        We made you manager, {character}, and of course had to take on staff. They are a
        close lot, and stop talking when we pass the linen room. You would not believe what
        they get through in china.

        Fortunately most of it is down to a Baron, in Number Four. You have been meaning for
        some time to go up and meet him.
    keeps: [key, cigar_case, last_page]

  long_live:
    title: Long live the Colonel
    text:
      - "{did_time? You do six months for the hens, with meals sent in. Then|On Monday} you go to the bank."
      - |
        Mr Zink counts out nine hundred thousand crowns with his own hands, as there is nothing
        else that he can do. You pay the bill.
      - if: {has: emil_went_up}
        then: Miss Dorn gives you a receipt, and takes the night porter with her when she goes.
        else: Miss Dorn gives you one look, says "No," and goes home.
      - |
        That was some years ago. Mrs Lode has stayed on, and cheats at cards. You have gout,
        a pew, and a rash on your upper lip. Of
        {character}, who vanished on the day of the inquest, we seldom speak.

        Your bill came up this morning. It seems that you have had a set of false teeth, and
        a christening.
    keeps: [moustache, cigar_case]

  clean_breast:
    title: No such person
    text:
      - |
        "There is no Colonel," you say. "I made him up."

        "I did the dinners," says the chef, standing. "I was the appendix," says the barman.
        It goes along the rows, and then, to our surprise, it does not stop at us. The doctor
        stands, and the postmistress, and the Commissioner of Police. The coroner, who has
        been visiting the Colonel every Thursday so far as his wife knows, adjourns.

        One cannot gaol a town. The nine hundred thousand, being nobody's, goes to the
        Ministry, and Mr Zink has to watch it go. The bill comes out of our wages, and will be
        cleared in thirty-one years.
      - if: {has: emil_went_up}
        then: Miss Dorn comes monthly to collect, and stays until the next is due.
      - You show visitors round Number Nine, at a crown a head. Many of them remember him.
    keeps: [forty, cigar_case]

  first_class:
    title: First class
    text: |
      The branch at Trieste pays without a murmur. You and Mitzi divide it on a hotel bed,
      and count it again after she has left the room, and go after her.

      You live in hotels now, very good ones. You read in one of them that Mrs Grabow got
      eight years, having told the court that she did it alone. You have sent a parcel. It
      came back, beautifully re-tied.

      The service is faultless wherever you go. But staff can always tell, and they stop
      talking when you pass the linen room; and your bill, which you go through line by line,
      is always exactly right.
    keeps: [passbook, cigar_case]

  taken_out:
    title: Wilful murder
    failure: true
    text:
      - |
        "But there wasn't any Colonel!" you cry at last, and a groan of disgust goes round the
        ballroom. To drown a man is one thing.

        You get twelve years. It is the only conviction in the country's history for the murder
        of nobody, and law students are taken to see you. Mr Zink has a villa on the lake.

        We come on Sundays, in turns. You never gave them our names, and we do not forget it.
        Every evening a hot dinner goes up the hill to the prison, under a silver cover, with
        a half bottle of the good brandy. We charge it to Mr Zink.
    keeps: [forty]
