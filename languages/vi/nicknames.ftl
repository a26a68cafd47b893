nickname =
    { $kind ->
        [owl] Cú Thông Thái
        [panda] Gấu Trúc Gan Dạ
        [fox] Cáo Nhanh Trí
        [bee] Ong Chăm Chỉ
        [turtle] Rùa Bình Tĩnh
        [whale] Cá Voi Tốt Bụng
        [lion] Sư Tử Dũng Cảm
        [penguin] Cánh Cụt Ngầu
        [frog] Ếch Vui Vẻ
        [hedgehog] Nhím Gọn Gàng
        [octopus] Bạch Tuộc Khéo
        [tiger] Hổ Oai Phong
        [koala] Koala Ấm Áp
        [rabbit] Thỏ Nhanh Nhẹn
        [bear] Gấu Hiền Lành
        [dolphin] Cá Heo Tài Ba
        [giraffe] Hươu Cao Kều
        [zebra] Ngựa Vằn Tốc Độ
        [horse] Ngựa Hào Hiệp
        [unicorn] Kỳ Lân Kỳ Diệu
        [dragon] Rồng Can Đảm
        [wolf] Sói Trung Thành
        [cat] Mèo Tò Mò
        [hamster] Hamster Hớn Hở
        [chick] Gà Con Tươi Tắn
        [duck] Vịt May Mắn
        [eagle] Đại Bàng Oai Vệ
        [swan] Thiên Nga Xinh
        [parrot] Vẹt Vui Tính
        [peacock] Công Lộng Lẫy
        [flamingo] Hồng Hạc Đẹp
        [butterfly] Bướm Rực Rỡ
        [ladybird] Bọ Rùa Hoạt Bát
        [crab] Cua Yêu Đời
        [fish] Cá Lấp Lánh
        [shark] Cá Mập Hay Cười
        [otter] Rái Cá Vui Nhộn
        [squirrel] Sóc Thoăn Thoắt
        [deer] Nai Đáng Yêu
        [kangaroo] Chuột Túi Khỏe
        [llama] Lạc Đà Dễ Mến
        [leopard] Báo Đốm Dẻo Dai
        [raccoon] Gấu Mèo Dí Dỏm
        [badger] Lửng Bền Bỉ
        [crocodile] Cá Sấu Sáng Dạ
        [dinosaur] Siêu Khủng Long
        [ant] Kiến Lực Sĩ
       *[dove] Bồ Câu Hòa Bình
    }
nickname-numbered = { $nickname } { $number }
