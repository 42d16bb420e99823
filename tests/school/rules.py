"""Who may use each route of a school. A new route fails `test_every_route.py` until it is here."""

# "signed in" routes show or change only what is the asker's own.
LISTED = {
    "anybody": """
        phrases manual
        account_login account_inactive account_reset_password account_reset_password_done
        account_reset_password_from_key mfa_authenticate openid_connect_login
        openid_connect_callback socialaccount_login_cancelled school:set_up
        school:add_administrator

        short_in student:enter_code student:scan student:say_who
        student:introduce student:own_page student:withdraw student:sign_out student_sign_in
    """,
    "signed in": """
        home account_reauthenticate account_change_password account_set_password mfa_index
        mfa_activate_totp mfa_deactivate_totp mfa_view_recovery_codes mfa_generate_recovery_codes
        mfa_download_recovery_codes school:sign_out transfer:page transfer:bring_in
        transfer:take_away

        classroom:index classroom:demo classroom:new classroom:deleted classroom:erase_all
        classroom:cold_call_repeats classroom:quiz-settings classroom:begin_import
        classroom:cancel_import classroom:import_progress classroom:report

        mines:analysis mines:study mines:game mines:start mines:mode mines:daily mines:from_id
        mines:puzzles mines:next_puzzle mines:answer_puzzle mines:reset_puzzles
        mines:clear mines:statistics mines:work-off mines:history mines:history-file
        mines:settings mines:take_replays mines:remove_replays mines:remove_replay
        mines:play mines:drills mines:next_drill mines:answer_drill mines:name_patterns
        mines:learn mines:take_step mines:gentle_game mines:decline_lessons

        bulls:frog bulls:frog-new bulls:think bulls:reply bulls:remove bulls:tell bulls:rescore
        bulls:statistics bulls:analyse bulls:page bulls:daily bulls:guess bulls:new bulls:look
        bulls:notes bulls:pencil bulls:aids bulls:deduction bulls:best_guess bulls:work_out
        bulls:give_up bulls:challenge bulls:make_challenge bulls:take_challenge
        bulls:duel bulls:duel-start bulls:hide bulls:take_turn bulls:frogs_turn bulls:resign
        bulls:next_round bulls:reveal bulls:work_out_duel
    """,
    "assistant": """
        classroom:students classroom:photo classroom:roll classroom:roll_forecast
        classroom:start_lesson classroom:start_full_roll classroom:todays_roll classroom:lesson
        classroom:seated_roll classroom:mark classroom:lesson_news
        classroom:open_planned_roll

        classroom:start_check_in classroom:check_in classroom:check_in_news
        classroom:set_late_minutes classroom:close_check_in classroom:open_check_in
        classroom:check_in_closing classroom:mark_missing classroom:accept_phone
        classroom:ignore_phone classroom:ignore_unknown_phones classroom:undo_phone_answer
        classroom:spot_check classroom:draw_spot_check classroom:mark_spot_check
        classroom:spot_check_news
    """,
    "teacher": """
        classroom:cold_call classroom:cold_call_start classroom:cold_call_stop classroom:groups
        classroom:make_groups classroom:seating classroom:change_seating
        classroom:start_seated_roll classroom:practice classroom:move classroom:practice-photo
        classroom:quiz classroom:quiz-photo classroom:cold_call_outcome classroom:points
        classroom:teams classroom:assign_team classroom:keep_groups classroom:progress
        classroom:group_photo

        classroom:register classroom:add_lesson classroom:set_points classroom:redate_lesson
        classroom:correct_mark classroom:chances classroom:delete_lesson classroom:put_lesson_back
        classroom:statement classroom:set_dates
        classroom:phones classroom:confirm_phone classroom:forget_phone

        classroom:portraits classroom:ask_for_portraits classroom:end_portrait_link
        classroom:answer_offers classroom:offered_photo classroom:offered_voice classroom:voice
        classroom:delete_voice
        classroom:leave classroom:enter_leave classroom:remove_leave classroom:add_status
        classroom:remove_status classroom:import_marks classroom:read_marks classroom:undo_marks

        classroom:timetable classroom:set_weekly_timetable classroom:set_timetable_from_file
        classroom:remove_timetable classroom:dismiss_planned

        classroom:exports classroom:canvas_points classroom:export classroom:print
        classroom:import classroom:undo_import

        classroom:add_student classroom:archive_missing classroom:keep_missing classroom:student
        classroom:edit_student classroom:enrol classroom:move_student classroom:archive_student
        classroom:restore_student classroom:discard_photos classroom:set_photo
        classroom:remove_photo classroom:remove_student classroom:put_back
    """,
    # This includes what the owner has begun alone, such as an import or a game.
    "owner": """
        classroom:rename classroom:new_term classroom:delete classroom:erase classroom:same_person
        classroom:join_students classroom:sharing classroom:share classroom:stop_sharing
        classroom:set_time_zone

        classroom:preview classroom:upload classroom:read_import classroom:apply_import
        classroom:draft_photo classroom:marks_preview classroom:choose_marks classroom:apply_marks
        classroom:cancel_marks

        mines:hint mines:odds mines:loss mines:pause mines:sign mines:deal mines:again
        mines:pace mines:go_on mines:review mines:verdicts mines:why mines:rawvf bulls:review
        bulls:duel-review
    """,
    "administrator": """
        school:people school:invite school:new_link school:set_active school:set_admin
        school:settings school:switch_games school:log school:keep school:hand_over
        school:choose_heir
    """,
}
RULES = {name: rule for rule, names in LISTED.items() for name in names.split()}
