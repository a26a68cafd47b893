fault = { CAPITALISE($cause) }.
bad-link = Liên kết đó không dùng được: { $cause }.

game-is-over = ván đã kết thúc
off-board = ô đó không có trên bàn cờ
cell-taken = ô đó đã có quân
board-closed = bàn đó đã đóng
wrong-board = phải đánh ở bàn { $board }
board-side = chiều ngang và chiều dọc của bàn cờ phải từ { $least } đến { $most }
line-length = số quân thẳng hàng phải từ { $least } đến số ô của cạnh dài hơn
series-length = một loạt đấu có từ 1 đến { $most } ván
record-empty = biên bản còn trống; cần có tên luật và các nước đi, ví dụ “classic b2 a1”
record-too-long = biên bản dài quá giới hạn { $most } byte
record-no-rules = biên bản bắt đầu bằng nước đi; hãy ghi tên luật trước, ví dụ “classic { $cell }”
record-unknown-rules = “{ $text }” không phải tên luật: các luật hiện có là { LIST($items, style: "narrow") } và các bàn cờ như 7x4k4
record-bad-rules = “{ $text }” không phải tên luật: { $cause }
record-not-a-cell = không đọc được nước thứ { $number } (“{ $text }”): tên ô gồm chữ của cột và số của hàng, ví dụ b2
record-illegal = nước thứ { $number } ({ $cell }) không hợp lệ: { $cause }
link-starter = “first” phải là x hoặc o
link-unknown = không có bài học hay câu đố đó

bad-private-link = Liên kết riêng đó bị thiếu một phần. Hãy sao chép lại.
long-name = Tên chỉ được dài tối đa { $most } ký tự.
unprintable = Có một ký tự không hiển thị được.
not-one-symbol = Ký hiệu phải là một chữ cái hoặc một emoji.
