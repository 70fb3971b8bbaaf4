ui_resources += gnome.compile_resources('board-resources', 'board.gresource.xml', c_name: 'rith_board')
